export * from "./experiment/baseline.ts";
export * from "./experiment/cost-cap.ts";
export * from "./experiment/experiment-folder.ts";
export * from "./experiment/experiment-lock.ts";
export * from "./experiment/grade-submission.ts";
export * from "./experiment/read-experiment.ts";
export * from "./experiment/ready-task.ts";
export * from "./experiment/run-jobs.ts";
export * from "./experiment/sandbox-spec.ts";
export * from "./experiment/slots.ts";
export * from "./experiment/spent-so-far.ts";
export * from "./history/fork-run.ts";
export * from "./history/replay-run.ts";
export * from "./outside/equip-process.ts";
export * from "./plan/agent-options.ts";
export * from "./plan/load-agent.ts";
export * from "./plan/plan-runs.ts";
export * from "./registry/index.ts";
export { readEvents } from "./run/event-log.ts";
export { isFullDisk } from "./run/full-disk.ts";
export { noUsage } from "./run/meter.ts";
export type { ModelClients } from "./run/metered-models.ts";
export type { Job, Runtime } from "./run/run-services.ts";
export * from "./stored/experiment-files.ts";
export * from "./stored/step-scores.ts";
export { ObjectStore } from "./workspace/object-store.ts";
export { removeTree } from "./workspace/remove-tree.ts";
export {
  readSnapshot,
  type Snapshot,
  type SnapshotEntry,
  Snapshots,
} from "./workspace/snapshots.ts";
export { createWorkspace, hasReference, scaffoldDigest } from "./workspace/task-files.ts";
