export * from "./grade-table.ts";
export * from "./held-out-parts.ts";
export * from "./load-grader.ts";
export * from "./metrics.ts";
export * from "./safetensors.ts";
export * from "./submission-fault.ts";
export * from "./time-against-starter.ts";
export * from "./worker.ts";
