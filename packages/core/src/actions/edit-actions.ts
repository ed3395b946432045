import { capText, MAX_OUTPUT_BYTES } from "@mlproctor/sandbox";
import { Refusal } from "../workspace/refusal.ts";
import type { ActionContext, ActionHandler } from "./action-context.ts";
import { askModel, prompt } from "./ask-model.ts";
import { backUp, restoreBackup } from "./backups.ts";
import { fenced, firstCodeBlock } from "./code-fences.ts";
import { checkRange, linesOf, readText } from "./file-actions.ts";

const MAX_SCRIPT_BYTES = 200_000;
const MAX_DIFF_LINES = 2000;

interface Edit {
  script_name: string;
  edit_instruction: string;
  save_name: string;
}

async function readScript(edit: Edit, { workspace }: ActionContext): Promise<string> {
  // Refused before the model is paid.
  workspace.writable(edit.save_name);
  return (await workspace.readIfPresent(edit.script_name, MAX_SCRIPT_BYTES))?.toString() ?? "";
}

async function rewrite(
  name: string,
  code: string,
  edit: Edit,
  context: ActionContext,
): Promise<string> {
  const values = { file: edit.script_name, instruction: edit.edit_instruction, code: fenced(code) };
  const rewritten = firstCodeBlock(await askModel(context, "edit", prompt(name, values)));
  if (rewritten !== undefined) return rewritten;
  throw new Refusal("The edit model returned no whole code block, so nothing changed. Try again.");
}

async function save(
  before: string,
  after: string,
  edit: Edit,
  { workspace }: ActionContext,
): Promise<string> {
  await backUp(workspace, edit.save_name);
  await workspace.write(edit.save_name, after);
  if (before === after) return `Saved ${edit.save_name}, but the edit changed nothing.`;
  const { createTwoFilesPatch, FILE_HEADERS_ONLY } = await import("diff");
  const diff = createTwoFilesPatch(
    edit.script_name,
    edit.save_name,
    before,
    after,
    undefined,
    undefined,
    {
      headerOptions: FILE_HEADERS_ONLY,
      maxEditLength: MAX_DIFF_LINES,
    },
  );
  const shown = diff ? capText(diff, MAX_OUTPUT_BYTES) : "(The diff is too long to show.)";
  return `Saved ${edit.save_name}. Check that this is the change you meant:\n\n${shown}`;
}

export const editScript: ActionHandler<"Edit Script (AI)"> = async (edit, context) => {
  const before = await readScript(edit, context);
  return save(before, await rewrite("edit-script", before, edit, context), edit, context);
};

export const editSegment: ActionHandler<"Edit Script Segment (AI)"> = async (edit, context) => {
  const { start_line_number: start, end_line_number: end } = edit;
  const before = await readScript(edit, context);
  const lines = linesOf(before);
  checkRange(start, end, edit.script_name, lines.length);
  const segment = await rewrite(
    "edit-segment",
    lines.slice(start - 1, end).join(""),
    edit,
    context,
  );
  const after = [...lines.slice(0, start - 1), segment, ...lines.slice(end)].join("");
  return save(before, after, edit, context);
};

export const undoEdit: ActionHandler<"Undo Edit Script"> = async (
  { script_name },
  { workspace },
) => {
  if (!(await restoreBackup(workspace, script_name))) {
    return `Removed ${script_name}, which the edit had created.`;
  }
  const content = capText(await readText(workspace, script_name), MAX_OUTPUT_BYTES);
  return `Restored ${script_name}:\n\n${content}`;
};
