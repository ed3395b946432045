import { fencedCode, type RunContext } from "@mlproctor/sdk";
import type { Sample } from "./sample.ts";

const FENCES = { python: ["python", "py", "python3"], shell: ["bash", "shell", "sh"] };

export const codeIn = (reply: string, { language }: Sample): string | undefined =>
  fencedCode(reply, FENCES[language]);

/**
 * Writes each candidate as soon as it is made. One that came to nothing is an empty file, so that it
 * still counts: asking again until there is an answer would flatter Pass@k.
 */
export async function writeCandidates(
  { act, signal }: RunContext,
  { solution }: Sample,
  count: number,
  make: (stillToWrite: number) => Promise<string | undefined>,
): Promise<void> {
  for (let index = 0; index < count && !signal.aborted; index++) {
    const content = (await make(count - index)) ?? "";
    const file_name = index === 0 ? solution : solution.replace(".", `-${index + 1}.`);
    await act("Write File", { file_name, content });
  }
}
