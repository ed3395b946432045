export { exampleTask } from "./example-task.ts";
export * from "./new-agent.ts";
export * from "./new-folder.ts";
export * from "./new-pack.ts";
export * from "./new-task.ts";
export type { TableChoices } from "./table/describe-table.ts";
export { tableTask } from "./table/table-task.ts";
export { DEFAULT_MASK, templatePath } from "./templates.ts";
