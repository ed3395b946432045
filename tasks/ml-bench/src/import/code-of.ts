import { fencedCode } from "@mlproctor/sdk";

/** ML-Bench's way to take code from a reply: a fenced block in its order of preference, or else all. */
export const codeOf = (reply: string): string =>
  fencedCode(reply, ["python", "bash", "shell", "script"]) ?? reply;
