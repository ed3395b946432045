export * from "./new-agent.ts";
export * from "./new-folder.ts";
export * from "./new-pack.ts";
export * from "./new-task.ts";
export type { TableChoices } from "./table/describe-table.ts";
export { DEFAULT_MASK, templatePath } from "./templates.ts";
