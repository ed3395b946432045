export * from "./logs/find-logs.ts";
export * from "./logs/plan-of-logs.ts";
export * from "./logs/store-log.ts";
export * from "./task/import-task.ts";
