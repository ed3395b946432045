import { useLayoutEffect } from "preact/hooks";

/** Binds single keys, except while the user types or chooses in a field. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const field = (event.target as Element).closest<HTMLElement>("input, select");
      if (field && event.key === "Escape") field.blur();
      if (field || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!Object.hasOwn(actions, event.key)) return;
      event.preventDefault();
      actions[event.key]?.();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
