import type { VNode } from "preact";
import { go, stateNow } from "./address.ts";

/** Left out where there is nothing to choose. */
export function Filter({
  name,
  choices,
}: {
  name: string;
  choices: readonly string[];
}): VNode | null {
  const chosen = stateNow(name) ?? "";
  if (choices.length < 2 && !chosen) return null;
  return (
    <label>
      {name}{" "}
      <select
        name={name}
        value={chosen}
        onChange={({ currentTarget }) =>
          go({ [name]: currentTarget.value, page: undefined }, { replace: false })
        }
      >
        <option value="">all</option>
        {[...new Set([...choices, chosen])].filter(Boolean).map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    </label>
  );
}
