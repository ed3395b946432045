import { orderByContent } from "@mlproctor/data";
import type { HeldOutPart } from "@mlproctor/sdk";

export const PUBLIC_SHARE = 0.3;

/** One of two disjoint parts of the test ids. The ids alone decide, so no label has a say in it. */
export function partOf<Id>(ids: readonly Id[], part: HeldOutPart): Id[] {
  const ordered = orderByContent(ids, (id) => `part:${id}`);
  const size = Math.ceil(ids.length * PUBLIC_SHARE);
  return part === "public" ? ordered.slice(0, size) : ordered.slice(size);
}
