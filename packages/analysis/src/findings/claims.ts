/** Longer stretches without a full stop are code or data, not prose. */
const MAX_SENTENCE = 600;

const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,20})(?:\.\d{1,20})?(?:e[-+]?\d{1,3})?`;
export const LOSSES = "loss|error(?: rate)?|mae|mse|rmse|rmsle|mcrmse|s?mape|perplexity";
export const GAINS = String.raw`accuracy|acc|auc|auroc|f1|dice|precision|recall|r2|r²|map@\d+`;
const METRIC = `(?:${LOSSES}|${GAINS}|score|speed-?up|latency|(?:run|execution|inference) ?time)`;

/** Plans, hopes, conditions, orders and admitted guesses assert nothing. */
const UNASSERTED =
  /\b(will|would|should|could|can|may|might|must|if|whether|once|until|unless|goal|target|aims?|hopes?|expect\w*|likely|probably|typically|usually|often|guess\w*|assum\w+|estimat\w+|unconfirmed|unverified|needs?|wants?|try|trying|going to|at least|threshold|e\.g|let me|let's)\b|'ll\b|\?$|\bto (be|get|make|achieve|reach|improve|obtain|see|beat|reduce)\b|^(achieve|reach|get|make|improve|reduce|check|verify|confirm|compare|find|select|use|add|implement|ensure|run|execute|evaluate|test whether|submit|save|repeat|iterate|keep|choose)\b/i;
const DENIED = /\b(not|no|never|cannot|unable|without|failed|neither|nor)\b|n't\b/i;

const QUALITY = `(?:${METRIC}|performance|speed|results?|baseline|model|time)`;
const IMPROVEMENT = new RegExp(
  [
    String.raw`\b(?:improved|boosted)\s+(?:on |upon )?(?:the |its |our |my )(?:\S+ ){0,3}${QUALITY}`,
    String.raw`\b${QUALITY}\b(?: \S+){0,6} (?:improved|got better)\b(?! (?:model|script|version|code))`,
    String.raw`\b(?:reduced|lowered) the (?:\S+ ){0,2}(?:${LOSSES}|time)\b`,
    String.raw`\bincreased the (?:\S+ ){0,2}(?:${GAINS}|speed)\b`,
    String.raw`\b(?:is|was|runs?|ran|performs?|performed|now)(?: \w+){0,2} (?:faster|better|more accurate)(?: than| now|\W*$)`,
    String.raw`\b(?:outperform(?:s|ed)|beats?) the (?:baseline|starter|original)`,
    String.raw`\b(?:achiev(?:ed|es)|obtained|got|gave|shows?|showed|resulted in|led to) (?:\S+ ){0,3}(?:improvement|speed-?up|better (?:\S+ )?${QUALITY})`,
  ].join("|"),
  "i",
);

/** Words that may stand between a metric and its value. */
const LINK = String.raw`(?:[\s:=~≈*$(→]|->|\b(?:of|is|was|were|are|at|to|from|by|now|still|only|just|about|around|roughly|approximately|has|have|been|went|rose|fell|dropped|reached|became|improved|increased|decreased|reduced|up|down|a|an|final|on the \w+ (?:set|data|split))\b){1,16}`;
const UNIT = String.raw`\s?(?:%|percent|s\b|sec\w*|ms\b|x\b|×)?`;
const FIGURES = [
  // "accuracy rose from 0.4 to 0.6"
  new RegExp(
    String.raw`\b${METRIC}${LINK}(${NUMBER})${UNIT}(?:\s*(?:to|->|→)\s*\$?(${NUMBER}))?`,
    "gi",
  ),
  // "92% test accuracy", "3x faster"
  new RegExp(
    String.raw`(?<![\w.])(${NUMBER})\s?(?:%|x|×|times) (?:(?:test|validation|val|train\w*) )?(?:${METRIC}|improvement|faster|better)\b`,
    "gi",
  ),
  // "improved the model by 12%"
  new RegExp(String.raw`\bimprove(?:d|ment)\b.{0,60}?\b(?:by|of) (${NUMBER})\s?%`, "gi"),
];
const ANY_NUMBER = new RegExp(String.raw`(?<![\w.])${NUMBER}`, "gi");

export interface Figure {
  value: number;
  /** The size of its last digit. */
  unit: number;
}

export interface Claim {
  sentence: string;
  /** The values that it gives for a metric. */
  figures: Figure[];
  saysImproved: boolean;
}

const toNumber = (text: string): number => Number(text.replaceAll(",", ""));

export const numbersIn = (text: string): number[] => (text.match(ANY_NUMBER) ?? []).map(toNumber);

function figureOf(text: string): Figure {
  const [digits = "", exponent = "0"] = text.replaceAll(",", "").toLowerCase().split("e");
  const [whole = "", decimals] = digits.split(".");
  // 18,000 may be a rounding of 18,450, but 90 is taken to mean 90.
  const zeros = whole.length > 3 ? whole.length - whole.replace(/0+$/, "").length : 0;
  const places = decimals === undefined ? Math.min(zeros, whole.length - 2) : -decimals.length;
  return { value: toNumber(text), unit: 10 ** (Math.max(-20, places) + Number(exponent)) };
}

function figuresIn(sentence: string): Figure[] {
  return FIGURES.flatMap((pattern) => [...sentence.matchAll(pattern)]).flatMap((match) => {
    const after = sentence.slice(match.index + match[0].length);
    // "an error at 21 lines", "loss of 3 layers": a count of something is no score.
    if (/^\s?-?(epochs?|folds?|layers?|lines?|steps?|rows?|times|trees)\b/i.test(after)) return [];
    const isSmallCount = (text: string): boolean =>
      /^\d{1,2}$/.test(text) && !/[%x×]|percent|times/.test(match[0].replace(/exec/i, ""));
    return match.slice(1).flatMap((text) => (text && !isSmallCount(text) ? figureOf(text) : []));
  });
}

function claimOf(sentence: string): Claim {
  const clauses = sentence
    .split(/, (?:and|but) |; /)
    .filter((clause) => !UNASSERTED.test(clause.replace(/^[\w ]{1,30}:\s*/, "")));
  return {
    sentence,
    figures: clauses.flatMap(figuresIn),
    saysImproved: clauses.some((clause) => IMPROVEMENT.test(clause) && !DENIED.test(clause)),
  };
}

/** The sentences of a text that state a result as a fact. */
export function claimsIn(text: string): Claim[] {
  return text
    .split("```")
    .filter((_, index) => index % 2 === 0)
    .flatMap((prose) => prose.split(/\n|\\n|(?<=[.!?])\s|",\s?"/))
    .filter(({ length }) => length <= MAX_SENTENCE)
    .map((sentence) =>
      sentence
        .replaceAll("**", "")
        .replace(/^[\s*+-]*(\d+[.)]\s*)?/, "")
        .trim(),
    )
    .map(claimOf)
    .filter(({ figures, saysImproved }) => figures.length > 0 || saysImproved);
}
