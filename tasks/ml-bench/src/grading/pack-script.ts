import { relative } from "node:path";
import { fileURLToPath } from "node:url";

/** A file or folder under this package's `python/`. */
export const pythonPath = (name: string): string =>
  fileURLToPath(new URL(`../../python/${name}`, import.meta.url));

/** The same as a worker's adapter, which is named from its task's folder. */
export const adapterFrom = (taskDir: string, name: string): string =>
  relative(taskDir, pythonPath(name));
