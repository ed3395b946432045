import { useEffect, useState } from "preact/hooks";

const POLL_MS = 1000;

export interface Loaded<Value> {
  /** The newest value, which may be that of an earlier address while this one loads. */
  value?: Value;
  error?: string;
}

/** Fetches an address, and again each second for as long as `isLive` says so or the fetch fails. */
export function useJson<Value>(
  url: string | undefined,
  isLive?: (value: Value) => boolean,
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    if (!url) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    let [timer, last] = [0, ""];
    const load = async (): Promise<void> => {
      let again = true;
      try {
        const response = await fetch(url, { signal });
        const text = await response.text();
        const value: Value | undefined = response.ok ? JSON.parse(text) : undefined;
        if (text !== last) setLoaded(response.ok ? { value } : { error: text });
        last = text;
        again = value !== undefined && Boolean(isLive?.(value));
      } catch {
        if (signal.aborted) return;
        last = "";
        setLoaded(({ value }) => ({
          value,
          error: "The viewer does not answer. Has it been stopped?",
        }));
      }
      if (again) timer = window.setTimeout(load, POLL_MS);
    };
    load();
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [url]);
  return loaded;
}
