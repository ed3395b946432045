// Builds every package. Silent unless it fails, and never on stdout, which belongs to results.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const flags = ["--output-logs=errors-only", "--ui=stream", "--concurrency=100%"];
const root = resolve(fileURLToPath(new URL("..", import.meta.url)));

if (process.env.MLPROCTOR_BUILT !== root) {
  const build = spawnSync(process.execPath, [turbo, "run", "build", ...flags], {
    cwd: root,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
    encoding: "utf8",
  });

  if (build.status !== 0) {
    process.stderr.write(`${build.stdout}${build.stderr}\nThe build failed.\n`);
    process.exit(1);
  }
}
