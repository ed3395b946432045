import { readdirSync } from "node:fs";
import { join } from "node:path";

export interface Gpus {
  /** The device nodes that CUDA needs. */
  devices: string[];
  /** The user's, or the cluster's, choice among them. */
  visible?: string;
}

/** The machine's NVIDIA GPUs, unless it has none or `CUDA_VISIBLE_DEVICES` hides them all. */
export function findGpus(env: NodeJS.ProcessEnv, dev = "/dev"): Gpus | undefined {
  const visible = env.CUDA_VISIBLE_DEVICES;
  const names = readdirSync(dev).filter((name) => name.startsWith("nvidia"));
  if (visible === "" || visible === "-1" || !names.some((name) => /^nvidia\d+$/.test(name))) {
    return undefined;
  }
  return { devices: names.map((name) => join(dev, name)), visible };
}

/** The names by which `CUDA_VISIBLE_DEVICES` can pick each card. */
export function cardsOf({ devices, visible }: Gpus): string[] {
  const named = visible?.split(",").flatMap((name) => name.trim() || []) ?? [];
  if (named.length > 0) return named;
  return devices.filter((it) => /nvidia\d+$/.test(it)).map((_, index) => String(index));
}
