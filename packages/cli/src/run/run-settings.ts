import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import { DEFAULT_BASELINE_SEEDS } from "@mlproctor/core";
import { newInstanceSeed } from "@mlproctor/data";
import {
  type AgentChoice,
  type Budget,
  type ExperimentConfig,
  type ModelChoice,
  type ModelOptions,
  modelOptionsSchema,
  type Price,
  type Profile,
  UsageError,
} from "@mlproctor/sdk";
import type { Assignment } from "../flag-values.ts";
import { readConfig } from "./config-file.ts";

const QUICK_TASKS = ["bike-rentals", "digits", "news-topics"];

type SharedWithConfig = Omit<
  ExperimentConfig,
  "packs" | "tasks" | "agents" | "models" | "prices" | "modalities" | "skills"
>;

export interface RunFlags extends SharedWithConfig {
  pack?: string[];
  task?: string[];
  modality?: string[];
  skill?: string[];
  agent?: string[];
  model?: string[];
  fastModel?: string;
  editModel?: string;
  modelOption?: Assignment[];
  price?: Assignment[];
  set?: Assignment[];
  config?: string;
  detach?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

/** The flags over the config file over the defaults. */
export interface RunSettings {
  packs: string[];
  tasks: string[];
  modalities: string[];
  skills: string[];
  instanceSeed: string;
  agents: AgentChoice[];
  /** What the paths in `agents`' options are relative to. */
  configDir: string;
  set: Assignment[];
  models: ModelChoice[];
  prices: Record<string, Price>;
  seeds: number;
  baselineSeeds: number;
  profile: Profile;
  budget: Partial<Budget>;
  feedback: number;
  maxTotalCost: number | undefined;
  executor: "local" | "slurm";
  slurm: ExperimentConfig["slurm"];
  detach: boolean;
  jobs: number;
  concurrency: number | undefined;
  sandbox: ExperimentConfig["sandbox"];
  out: string;
}

function modelOptions(assignments: Assignment[]): ModelOptions {
  const typed = assignments.map(([key, text]) => [
    key,
    /^[\d.]+$/.test(text) ? Number(text) : text,
  ]);
  const parsed = modelOptionsSchema.safeParse(Object.fromEntries(typed));
  if (parsed.success) return parsed.data;
  const faulty = parsed.error.issues.flatMap((issue) =>
    "keys" in issue ? issue.keys : issue.path,
  );
  throw new UsageError(
    `Bad --model-option ${faulty.join(", ")}. They are effort=WORD, thinking=adaptive|off|TOKENS (1024 or more), temperature=0..2 and maxOutputTokens=N.`,
  );
}

function price([model, text]: Assignment): [string, Price] {
  const numbers = text
    .split(",")
    .map((part) => (/^\s*\d*\.?\d+\s*$/.test(part) ? Number(part) : Number.NaN));
  const [input, output, cacheRead, cacheWrite, extra] = numbers;
  if (
    input === undefined ||
    output === undefined ||
    extra !== undefined ||
    numbers.some(Number.isNaN)
  ) {
    throw new UsageError(
      `Write --price ${model}=IN,OUT[,CACHE_READ[,CACHE_WRITE]], in dollars per million tokens.`,
    );
  }
  return [model, { input, output, cacheRead, cacheWrite }];
}

function modelChoices(flags: RunFlags, config: ExperimentConfig): ModelChoice[] {
  const options = modelOptions(flags.modelOption ?? []);
  const choices = (flags.model ?? config.models ?? []).map((it) =>
    typeof it === "string" ? { name: it } : it,
  );
  if (choices.length === 0 && (flags.fastModel || flags.editModel || flags.modelOption)) {
    throw new UsageError("--fast-model, --edit-model and --model-option need --model.");
  }
  return choices.map((choice: ModelChoice) => ({
    name: choice.name,
    fast: flags.fastModel ?? choice.fast ?? choice.name,
    edit: flags.editModel ?? choice.edit ?? choice.name,
    options: { ...choice.options, ...options },
  }));
}

function newFolderName(): string {
  const time = new Date().toISOString().slice(0, 19).replace("T", "_").replaceAll(":", "-");
  return `runs/${time}_${crypto.randomUUID().slice(0, 4)}`;
}

/** `inherited` stands in for a config file. */
export function runSettings(flags: RunFlags, inherited: ExperimentConfig = {}): RunSettings {
  const config = flags.config ? readConfig(flags.config) : inherited;
  const merged = { ...config, ...flags };
  const { packs = [], tasks = [] } =
    flags.pack || flags.task ? { packs: flags.pack, tasks: flags.task } : config;
  const models = modelChoices(flags, config);
  const configured = (config.agents ?? []).map((it) =>
    typeof it === "string" ? { name: it } : it,
  );
  // --agent picks among the file's agents, and keeps their options.
  const picked = flags.agent?.flatMap((name) => {
    const entries = configured.filter((it) => it.name === name);
    return entries.length > 0 ? entries : [{ name }];
  });
  const usual = (models.length > 0 ? ["research"] : ["baseline", "reference"]).map((name) => ({
    name,
  }));
  const modalities = flags.modality ?? config.modalities ?? [];
  const skills = flags.skill ?? config.skills ?? [];
  const isChosen = packs.length + tasks.length > 0;
  return {
    packs: isChosen ? packs : ["starter"],
    tasks: isChosen || modalities.length + skills.length > 0 ? tasks : QUICK_TASKS,
    modalities,
    skills,
    instanceSeed: merged.instanceSeed ?? newInstanceSeed(),
    agents: picked ?? (configured.length > 0 ? configured : usual),
    configDir: dirname(flags.config ?? "."),
    set: flags.set ?? [],
    models,
    prices: { ...config.prices, ...Object.fromEntries((flags.price ?? []).map(price)) },
    seeds: merged.seeds ?? 1,
    baselineSeeds: merged.baselineSeeds ?? DEFAULT_BASELINE_SEEDS,
    profile: merged.profile ?? "small",
    budget: { steps: merged.maxSteps, seconds: merged.maxTime, costUsd: merged.maxCost },
    feedback: merged.feedback ?? 0,
    maxTotalCost: merged.maxTotalCost,
    executor: merged.executor ?? "local",
    slurm: merged.slurm,
    detach: flags.detach ?? false,
    jobs: merged.jobs ?? availableParallelism(),
    concurrency: merged.concurrency,
    sandbox: merged.sandbox,
    out: resolve(merged.out ?? newFolderName()),
  };
}
