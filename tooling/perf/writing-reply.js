import { randomBytes } from "node:crypto";

/** The scripted model's reply to the `research` agent: a write of 1 KB that no earlier step had. */
export function writingReply() {
  const input = { file_name: "notes.txt", content: randomBytes(512).toString("hex") };
  const fields = "Reflection: -\nResearch Plan and Status: -\nFact Check: -\nThought: -";
  return `${fields}\nAction: Write File\nAction Input: ${JSON.stringify(input)}`;
}
