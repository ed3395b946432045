import { parseJsonObject, type RunContext } from "@mlproctor/sdk";
import { prompt } from "./prompt.ts";

export interface Library {
  name: string;
  summary: string;
}

/** The part of an ML-Bench task's `data/sample.json` that these agents use. */
export interface Sample {
  instruction: string;
  notes: string;
  language: "python" | "shell";
  solution: string;
  library: string;
  libraries: Library[];
}

export async function readSample({ act, task }: RunContext): Promise<Sample> {
  const { ok, text } = await act("Read File", { file_name: "data/sample.json" });
  const sample = ok ? parseJsonObject(text) : undefined;
  if (sample?.formatVersion === 1 && sample.libraries) return sample as unknown as Sample;
  throw new Error(`It takes only ML-Bench samples, and ${task.id} is none.`);
}

/** The request, as every prompt puts it. */
export const requestOf = ({ instruction, notes }: Sample): string =>
  prompt("request", { instruction, notes });

/** How a model must write its answer. */
export const answerFormat = ({ language }: Sample): string =>
  prompt(
    "answer",
    language === "python" ? { name: "Python", fence: "python" } : { name: "Bash", fence: "bash" },
  );
