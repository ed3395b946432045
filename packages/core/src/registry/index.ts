// Apart from the rest of core, so that listing loads neither zod nor the runtime.
export { discoverPlugins, type Registry, registryProblems } from "./discover.ts";
export * from "./filter-tasks.ts";
export { type AgentEntry, loadPlugin, type Pack } from "./load-plugin.ts";
export { type Broken, loadTask } from "./load-task.ts";
export * from "./read-json.ts";
export * from "./select.ts";
export { publishedValidator } from "./validate-schema.ts";
