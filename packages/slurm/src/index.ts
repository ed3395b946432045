export * from "./arrange.ts";
export { readBatch } from "./batches.ts";
export { type Cluster, inspectCluster } from "./cluster.ts";
export * from "./job-logs.ts";
export * from "./ledger.ts";
export * from "./queue.ts";
export * from "./resource-flags.ts";
export { SlurmMissing } from "./slurm-command.ts";
export * from "./submit.ts";
