import type { PrepareContext } from "@mlproctor/sdk";
import { UserError } from "@mlproctor/sdk/errors";

/** A figure that the preparer cannot do without. */
export function setting({ manifest }: PrepareContext, name: string): number {
  const value = manifest.settings?.[name];
  if (value === undefined) throw new UserError(`task.json needs settings.${name}.`);
  return value;
}
