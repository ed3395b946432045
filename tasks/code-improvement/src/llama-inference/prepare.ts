import { join } from "node:path";
import { writeJson } from "@mlproctor/data";
import type { PrepareContext } from "@mlproctor/sdk";
import { workloadOf } from "./workload.ts";

export default function prepare(context: PrepareContext): Promise<void> {
  return writeJson(join(context.publicDir, "workload.json"), workloadOf(context));
}
