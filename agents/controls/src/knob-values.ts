import type { Knob } from "@mlproctor/sdk";

export type Knobs = Readonly<Record<string, Knob>>;
export type Setting = Record<string, Knob["default"]>;

export const settingOf = (
  knobs: Knobs,
  pick: (knob: Knob, name: string) => Knob["default"],
): Setting =>
  Object.fromEntries(Object.entries(knobs).map(([name, knob]) => [name, pick(knob, name)]));

/** A growing knob's default times `factor`, or the nearest value that the knob allows. */
export function grown(knob: Knob, factor: number): Knob["default"] {
  if (!knob.grows) return knob.default;
  if (knob.type !== "choice") {
    const larger = Math.min(knob.max, Math.max(knob.default, knob.default * factor));
    return knob.type === "integer" ? Math.ceil(larger) : larger;
  }
  const { choices, default: usual } = knob;
  // Choices that are no numbers are taken to be listed from small to large.
  if (typeof usual !== "number") return choices[choices.indexOf(usual) + 1] ?? usual;
  const sizes = choices.filter((it) => typeof it === "number").sort((a, b) => a - b);
  return sizes.find((it) => it >= usual * factor) ?? sizes.at(-1) ?? usual;
}

/** The value that lies `share` of the way, from 0 to 1, through a knob's range. */
export function valueAt(knob: Knob, share: number): Knob["default"] {
  if (knob.type === "choice")
    return knob.choices[Math.floor(share * knob.choices.length)] ?? knob.default;
  const { min } = knob;
  const end = knob.type === "integer" ? knob.max + 1 : knob.max;
  const value = knob.log && min > 0 ? min * (end / min) ** share : min + (end - min) * share;
  const plain = knob.type === "integer" ? Math.floor(value) : Number(value.toPrecision(3));
  return Math.min(knob.max, Math.max(min, plain));
}
