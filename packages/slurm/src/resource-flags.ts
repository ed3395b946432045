import type { SlurmSettings } from "@mlproctor/sdk";
import { UsageError } from "@mlproctor/sdk/errors";
import type { Cluster } from "./cluster.ts";

/** For the harness's own process, beside the task's scripts. */
const HARNESS_MB = 512;
/** For what a run's budget leaves out: starting, waiting for a provider, and grading. */
const SPARE_SHARE = 0.1;
const SPARE_MINUTES = 15;

/** What the jobs are found, ordered and followed by. */
const OWN_FLAGS = [
  "array",
  "chdir",
  "clusters",
  "dependency",
  "error",
  "export",
  "job-name",
  "output",
  "partition",
  "test-only",
  "wait",
  "wrap",
];

/** What one job needs. */
export interface Needs {
  cpus: number;
  memoryMb: number;
  gpu?: boolean;
  timed?: boolean;
  seconds: number;
}

function extraFlags({ args = [] }: SlurmSettings): string[] {
  for (const arg of args) {
    // sbatch takes any beginning of a name for the whole.
    const own = OWN_FLAGS.find((name) => `--${name}`.startsWith(arg.split("=")[0] ?? ""));
    if (!own) continue;
    const advice = own === "partition" ? "Use slurm.partition." : "mlproctor needs it for itself.";
    throw new UsageError(`slurm.args cannot set --${own}. ${advice}`);
  }
  return args;
}

/** sbatch's arguments for a job. As on one machine, a task that asks for more than there is gets all. */
export function resourceFlags(needs: Needs, cluster: Cluster, settings: SlurmSettings): string[] {
  const wanted = Math.ceil((needs.seconds / 60) * (1 + SPARE_SHARE)) + SPARE_MINUTES;
  const memoryMb = cluster.memoryMb && Math.min(needs.memoryMb + HARNESS_MB, cluster.memoryMb);
  const values = {
    partition: settings.partition,
    account: settings.account,
    nodes: 1,
    "cpus-per-task": Math.min(needs.cpus, cluster.cpus),
    mem: settings.memory !== false && memoryMb && `${memoryMb}M`,
    gres: needs.gpu && (settings.gres ?? (cluster.hasGpus && "gpu:1")),
    time: settings.minutes ?? Math.min(wanted, cluster.minutes),
  };
  return [
    ...Object.entries(values).flatMap(([name, value]) => (value ? `--${name}=${value}` : [])),
    ...(needs.timed && settings.exclusive !== false ? ["--exclusive"] : []),
    "--requeue",
    ...extraFlags(settings),
  ];
}
