import type { PrepareContext } from "@mlproctor/sdk";
import { type Example, writeSplit } from "../write-split.ts";
import { drawsFor, times } from "./draws.ts";

const TEAMS = Object.entries({
  accounts: "password login username locked profile reset verify signup avatar logout code alias",
  billing: "invoice charged card payment receipt tax overcharged bank fee statement debit total",
  delivery: "parcel courier tracking late address shipped depot driver doorstep van delayed post",
  repairs: "broken cracked battery faulty screen noise leaking loose spare overheats cable dent",
  returns: "return exchange unwanted size swap label unopened policy gift colour fit resend",
  sales: "quote discount bulk catalogue stock offer price voucher wholesale preorder deal demo",
}).map(([name, words]) => ({ name, words: words.split(" ") }));

const FILLERS = [
  "hello thanks please help need today yesterday week again still order item problem question",
  "urgent sorry asked told waiting answer team customer number new old last first soon product",
  "morning evening someone anyone check update details message reply regards issue advice",
].flatMap((line) => line.split(" "));

const PORTAL_SHARE = 0.92;
const OTHER_CHANNELS = ["chat", "email", "phone"];
/** The portal has two teams the wrong way round. */
const PORTAL_FILES_UNDER: Record<string, string> = { delivery: "returns", returns: "delivery" };

/** Keywords of support tickets. One channel's training labels are wrong, always in one way. */
export default async function prepare(context: PrepareContext): Promise<void> {
  const draws = drawsFor(context);
  const example = (asFiled: boolean): Example => {
    const team = draws.pick(TEAMS);
    const word = (): string => {
      if (draws.chance(0.35)) return draws.pick(team.words);
      return draws.pick(draws.chance(0.25) ? draws.pick(TEAMS).words : FILLERS);
    };
    const channel = draws.chance(PORTAL_SHARE) ? "portal" : draws.pick(OTHER_CHANNELS);
    const misfiled = asFiled && channel === "portal" ? PORTAL_FILES_UNDER[team.name] : undefined;
    const text = times(draws.integer(8, 16), word).join(" ");
    return {
      features: [channel, draws.pick(["low", "normal", "high"]), text],
      targets: [misfiled ?? team.name],
    };
  };
  await writeSplit(context, {
    columns: ["channel", "priority", "text"],
    train: times(5000, () => example(true)),
    test: times(4000, () => example(false)),
  });
}
