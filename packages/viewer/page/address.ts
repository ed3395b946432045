import { useEffect, useState } from "preact/hooks";

type Changes = Record<string, string | number | undefined>;

/** All of the page's state is in its address, so that any view can be linked to. */
const current = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export function linkTo(changes: Changes): string {
  const state = current();
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || value === "") state.delete(key);
    else state.set(key, String(value));
  }
  return `#${state}`.replaceAll("%2F", "/");
}

/** Small moves, such as to the next step, stay out of the browser's history. */
export function go(changes: Changes, { replace = true } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", linkTo(changes));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export const stateNow = (key: string): string | null => current().get(key);

export function useAddress(): URLSearchParams {
  const [state, setState] = useState(current);
  useEffect(() => {
    const update = (): void => setState(current());
    update();
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return state;
}
