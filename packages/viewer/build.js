import { build } from "esbuild";

const shared = { bundle: true, minify: true, logLevel: "warning" };

await build({
  ...shared,
  entryPoints: ["page/main.tsx", "page/page.css", "page/index.html"],
  loader: { ".html": "copy" },
  outdir: "dist/page",
});
// In place of tsc's output, so that users need not install all of ECharts for the HTML report.
await build({ ...shared, entryPoints: ["src/chart-library.ts"], format: "esm", outdir: "dist" });
