import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { type SandboxSpec, WORKSPACE_MOUNT } from "./sandbox.ts";

export const PYTHON_MOUNT = "/opt/python";

// Not all of /usr: global installs and packaged data sets lie under /usr/local and /usr/share.
const SYSTEM_PATHS = [
  "/usr/bin",
  "/usr/lib",
  "/usr/lib64",
  "/usr/libexec",
  "/usr/include",
  "/usr/share/zoneinfo",
  "/bin",
  "/lib",
  "/lib64",
  "/etc/alternatives",
  "/etc/ld.so.cache",
];

const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder + sep);

/** The arguments that show the system's programs and libraries, read-only. */
export function systemMounts(): string[] {
  return SYSTEM_PATHS.filter((path) => existsSync(path)).flatMap((path) =>
    lstatSync(path).isSymbolicLink()
      ? ["--symlink", readlinkSync(path), path]
      : ["--ro-bind", path, path],
  );
}

/** The host's own packages, which may hold a task's source data or mlproctor itself. */
function packageFolders(library: string): string[] {
  if (!statSync(library, { throwIfNoEntry: false })?.isDirectory()) return [];
  const pythons = readdirSync(library).filter((name) => /^python\d/.test(name));
  return [
    join(library, "node_modules"),
    ...pythons.flatMap((name) => [
      join(library, name, "site-packages"),
      join(library, name, "dist-packages"),
    ]),
  ];
}

const outermost = (paths: readonly string[]): string[] =>
  [...new Set(paths)].filter((path) => !paths.some((it) => it !== path && isWithin(path, it)));

const emptyFolder = (path: string): string[] => ["--tmpfs", path, "--remount-ro", path];

function maskMounts({ python, mask }: SandboxSpec): string[] {
  return outermost(mask).flatMap((path) => {
    const relative = join(python.sitePackages, path);
    const stat = statSync(join(python.dir, relative), { throwIfNoEntry: false });
    if (!stat) return [];
    const target = join(PYTHON_MOUNT, relative);
    return stat.isDirectory() ? emptyFolder(target) : ["--ro-bind", "/dev/null", target];
  });
}

/** CUDA finds its cards through /sys. The driver's libraries are among the system's. */
const gpuMounts = (devices: readonly string[]): string[] => [
  ...devices.flatMap((device) => ["--dev-bind", device, device]),
  ...["/sys/bus/pci", "/sys/devices", "/sys/module"].flatMap((it) => ["--ro-bind-try", it, it]),
];

/** The allow-list: system libraries, the Python environment, the workspace and its data. */
export function sandboxMounts(spec: SandboxSpec): string[] {
  const interpreter = outermost(spec.python.interpreterPaths).filter(
    (path) => !SYSTEM_PATHS.some((system) => isWithin(path, system)),
  );
  const shown = [...SYSTEM_PATHS, ...interpreter];
  const libraries = ["/usr/lib", "/usr/lib64", ...interpreter];
  const secrets = [...libraries.flatMap(packageFolders), ...spec.hidden]
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => shown.some((folder) => path !== folder && isWithin(path, folder)));
  return [
    ...systemMounts(),
    ...interpreter.flatMap((path) => ["--ro-bind", path, path]),
    ...outermost(secrets).flatMap(emptyFolder),
    ...["--ro-bind", spec.python.dir, PYTHON_MOUNT],
    ...maskMounts(spec),
    ...(spec.gpus ? gpuMounts(spec.gpus.devices) : []),
    ...["--bind", spec.workspace, WORKSPACE_MOUNT],
    ...["--ro-bind", spec.dataDir, join(WORKSPACE_MOUNT, "data")],
  ];
}
