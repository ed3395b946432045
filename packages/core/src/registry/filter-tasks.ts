import type { Task } from "@mlproctor/sdk";
import { UsageError } from "@mlproctor/sdk/errors";
import { MODALITIES, SKILLS } from "@mlproctor/sdk/vocabulary";

export interface TaskFilter {
  modalities?: readonly string[];
  skills?: readonly string[];
}

function requireKnown(kind: string, names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new UsageError(`Unknown ${kind} "${unknown}". Choose among: ${known.join(", ")}.`);
}

/** The tasks that have one of the modalities and one of the skills. An empty list allows all. */
export function filterTasks(
  tasks: readonly Task[],
  { modalities = [], skills = [] }: TaskFilter,
): Task[] {
  const ownSkills = tasks.flatMap(({ manifest }) => manifest.skills);
  requireKnown("modality", modalities, MODALITIES);
  requireKnown("skill", skills, [...new Set([...Object.keys(SKILLS), ...ownSkills])]);
  const fits = (wanted: readonly string[], has: readonly string[]): boolean =>
    wanted.length === 0 || has.some((name) => wanted.includes(name));
  return tasks.filter(
    ({ manifest }) => fits(modalities, [manifest.modality]) && fits(skills, manifest.skills),
  );
}
