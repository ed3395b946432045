export * from "./check-agent.ts";
export * from "./check-tarball.ts";
export * from "./check-task.ts";
export { type CheckLine, failed, passed, type Verdict } from "./verdict.ts";
