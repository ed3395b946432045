import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

// Measurements, which print their figures and set no bound on them.
export default defineConfig({
  test: { ...base.test, include: ["test/benchmarks/*.benchmark.ts"], maxWorkers: 1 },
});
