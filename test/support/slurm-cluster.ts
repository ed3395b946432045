import { randomBytes } from "node:crypto";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { hostname, userInfo } from "node:os";
import { delimiter, join } from "node:path";
import { scratchFolder } from "@mlproctor/testkit";
import { execa } from "execa";
import { vi } from "vitest";

const PATH = [process.env.PATH, "/usr/sbin"].join(delimiter);

/** Why no cluster can be started here, if none can. */
export async function clusterProblem() {
  const missing = ["munged", "slurmctld", "slurmd", "sbatch"].filter(
    (name) => !PATH.split(delimiter).some((dir) => existsSync(join(dir, name))),
  );
  if (missing.length > 0)
    return `Slurm is not installed (${missing.join(", ")}). Debian's packages are slurmctld, slurmd, slurm-client and munge.`;
  const { address } = await lookup(hostname(), { family: 4 }).catch(() => ({ address: "none" }));
  if (address.startsWith("127.")) return undefined;
  return `Slurm would listen on this host name's address (${address}), which is not loopback.`;
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

const configuration = (dir, [controllerPort, nodePort]) => `
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=${controllerPort}
SlurmdPort=${nodePort}
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SlurmUser=${userInfo().username}
SlurmdUser=${userInfo().username}
AuthType=auth/munge
AuthInfo=socket=${dir}/munge.socket,cred_expire=5
StateSaveLocation=${dir}/state
SlurmdSpoolDir=${dir}/spool
SlurmctldPidFile=${dir}/slurmctld.pid
SlurmdPidFile=${dir}/slurmd.pid
SlurmctldLogFile=${dir}/slurmctld.log
SlurmdLogFile=${dir}/slurmd.log
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
SlurmdParameters=config_overrides
ReturnToService=2
KillWait=10
MaxArraySize=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=16
PartitionName=main Nodes=localhost Default=YES State=UP
PartitionName=short Nodes=localhost MaxTime=30 State=UP
`;

/** A real Slurm of one node on loopback, whose arrays have two jobs at most. */
export async function startCluster(afterAll) {
  let removeFolder = () => {};
  const dir = scratchFolder((cleanUp) => {
    removeFolder = cleanUp;
  });
  // munged insists that everyone can reach its socket.
  chmodSync(dir, 0o711);
  for (const name of ["state", "spool"]) mkdirSync(join(dir, name));
  writeFileSync(join(dir, "munge.key"), randomBytes(64), { mode: 0o600 });
  writeFileSync(join(dir, "slurm.conf"), configuration(dir, await freePorts(2)));
  const env = { SLURM_CONF: join(dir, "slurm.conf") };
  const options = { env: { ...env, PATH }, extendEnv: false, stdin: "ignore" };
  const slurm = async (program, ...args) => (await execa(program, args, options)).stdout;

  const daemons = [];
  const start = (program, ...args) =>
    daemons.unshift(execa(program, args, { ...options, reject: false }));
  let isUp = false;
  afterAll(async () => {
    try {
      if (!isUp) return;
      await slurm("scancel", "--quiet", `--user=${userInfo().uid}`);
      await vi.waitUntil(async () => !(await slurm("squeue", "--noheader")), 30_000);
    } finally {
      for (const daemon of daemons) {
        daemon.kill();
        await daemon;
      }
      removeFolder();
    }
  });

  const files = { socket: "socket", "key-file": "key", "pid-file": "pid", "seed-file": "seed" };
  const paths = Object.entries(files).map(([flag, name]) => `--${flag}=${dir}/munge.${name}`);
  start("munged", "--foreground", ...paths);
  const waiting = { timeout: 30_000, interval: 200 };
  try {
    await vi.waitUntil(() => existsSync(join(dir, "munge.socket")), waiting);
    start("slurmctld", "-D");
    start("slurmd", "-D", "-N", "localhost");
    const state = () => slurm("sinfo", "--noheader", "--format=%t").catch(() => "");
    await vi.waitUntil(async () => (await state()) === "idle", waiting);
  } catch (error) {
    for (const daemon of daemons) daemon.kill();
    const said = (await Promise.all(daemons)).map(({ stderr }) => stderr);
    throw new Error(`Slurm did not start:\n${said.join("\n")}`, { cause: error });
  }
  isUp = true;
  return { dir, env, slurm };
}
