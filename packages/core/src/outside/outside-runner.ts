import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type GatewayCall, modelGateway } from "@mlproctor/gateway";
import {
  describeLimit,
  type Execution,
  execute,
  type SandboxProcess,
  type SandboxSpec,
} from "@mlproctor/sandbox";
import type {
  AssistantMessage,
  Observation,
  OutsideProcess,
  RunContext,
  ServiceHandler,
} from "@mlproctor/sdk";
import type { ReadyTask } from "../experiment/ready-task.ts";
import { endingAfterStep, isCutShort } from "../run/endings.ts";
import type { KeptWorkspace } from "../run/kept-workspace.ts";
import type { LiveRun } from "../run/live-run.ts";
import type { MeteredCall } from "../run/metered-models.ts";
import type { RunServices } from "../run/run-services.ts";
import type { ProcessEquipment } from "./equip-process.ts";
import { actionOf, observationIn } from "./outside-steps.ts";
import { openServed, type ServedSandbox } from "./served-sandbox.ts";
import { routed, type ServiceOffer, serviceOffer } from "./service-offer.ts";
import type { ToolModel } from "./tool-model.ts";

/** The name that the program's client asks for. The gateway serves the run's model, whatever is asked. */
const MODEL_NAME = "mlproctor";

const GATEWAY_VARIABLES = {
  MLPROCTOR_MODEL: MODEL_NAME,
  OPENAI_BASE_URL: "{url}/agent/v1",
  OPENAI_API_BASE: "{url}/agent/v1",
  OPENAI_API_KEY: "not-a-key",
  ANTHROPIC_BASE_URL: "{url}/agent",
  ANTHROPIC_API_KEY: "not-a-key",
};

interface Parts {
  run: LiveRun;
  kept: KeptWorkspace;
  callModel: MeteredCall | undefined;
  toolModel: ToolModel | undefined;
  ready: ReadyTask;
  spec: SandboxSpec;
  equipment: ProcessEquipment | undefined;
  services: RunServices;
  problem: string;
  lease(): Promise<() => void>;
}

function outputOf(
  { stdout, stderr, exitCode, exceeded, stopped }: Execution,
  spec: SandboxSpec,
): string {
  const reason = exceeded ? `was stopped: ${describeLimit(exceeded, spec)}` : "was stopped";
  const ending = `The program ${exceeded || stopped ? reason : `ended with exit code ${exitCode}`}.`;
  return [ending, stdout.trimEnd(), stderr && `[stderr]\n${stderr.trimEnd()}`]
    .filter(Boolean)
    .join("\n\n");
}

/**
 * Runs an agent's own program in the sandbox. Each reply that the gateway gives it is a step, which
 * is logged, with a snapshot, once the next request or the program's end shows what came of it.
 */
export class OutsideRunner {
  readonly #parts: Parts;
  readonly #offer: ServiceOffer | undefined;
  #running: Promise<unknown> | undefined;
  #child: SandboxProcess | undefined;
  /** The reply whose step is not yet logged. */
  #reply: AssistantMessage | undefined;
  #release = (): void => {};

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#offer = serviceOffer(parts.ready, parts.toolModel?.call);
  }

  run: NonNullable<RunContext["runProcess"]> = async (process) => {
    const { run, toolModel } = this.#parts;
    if (this.#running) throw new Error("The agent's program is running already.");
    run.signal.throwIfAborted();
    const running = toolModel?.during(() => this.#run(process)) ?? this.#run(process);
    this.#running = running.catch((error: unknown) => {
      if (run.ending) return;
      run.fault ??= error;
      run.end("harness-error", String(Object(error).message));
    });
    await this.#running;
    this.#running = undefined;
    return running;
  };

  /** Returns once the program is gone and its last step is logged. The run must have ended. */
  async close(): Promise<void> {
    await this.#running;
  }

  get isAlive(): boolean {
    return this.#child !== undefined;
  }

  pause(): () => void {
    return this.#child?.pause() ?? (() => {});
  }

  async #lease(): Promise<void> {
    const { run, lease } = this.#parts;
    const release = await run.clock.uncharged(lease());
    this.#release = () => {
      this.#release = () => {};
      release();
    };
  }

  async #logStep(action: { action: string; input: unknown }, seen: Observation): Promise<void> {
    const { run, kept } = this.#parts;
    this.#reply = undefined;
    // A workspace can be put back only when nothing runs in it.
    const undone = await kept.keep({
      close: async () => {
        this.#child?.kill();
        await this.#child?.exited.catch(() => {});
        return false;
      },
    });
    const observation = undone ? { ok: false, text: `${undone}\n\n${seen.text}` } : seen;
    const step = { step: run.steps + 1, ...action, observation, snapshot: kept.latest };
    await run.commit({ type: "step", ...step });
    run.steps += 1;
    const ending = endingAfterStep(step, run.budget);
    if (ending) run.end(ending.endedBy, ending.message);
  }

  #gateway(callModel: MeteredCall): GatewayCall {
    const { run } = this.#parts;
    return (request) =>
      run.inTurn(async () => {
        if (this.#reply) await this.#logStep(actionOf(this.#reply), observationIn(request));
        run.signal.throwIfAborted();
        // A program that waits for its model holds no processor.
        this.#release();
        const completion = await callModel("main", request, "agent");
        if (completion.stop !== "context-overflow") this.#reply = completion.message;
        this.#offer?.refill();
        await this.#lease();
        return completion;
      });
  }

  async #open({ variables }: OutsideProcess): Promise<ServedSandbox> {
    const { run, callModel, problem, spec, equipment, services } = this.#parts;
    const budget: ServiceHandler = () => ({
      status: 200,
      type: "application/json",
      body: JSON.stringify(run.left()),
    });
    const own = routed({
      agent: callModel && modelGateway(MODEL_NAME, this.#gateway(callModel)),
      budget,
    });
    const served = await openServed(
      services.sandbox,
      { ...spec, agentPython: equipment?.python, variables: { ...variables, ...spec.variables } },
      {
        handler: (request) =>
          (/^\/(agent|budget)\b/.test(request.path) ? own : (this.#offer?.handler ?? own))(request),
        variables: {
          ...this.#offer?.variables,
          ...(callModel && GATEWAY_VARIABLES),
          MLPROCTOR_BUDGET_URL: "{url}/budget",
          MLPROCTOR_PROBLEM: "{extras}/problem.md",
          MLPROCTOR_AGENT_DIR: "{extras}/agent",
        },
      },
    );
    try {
      await writeFile(join(served.extras, "problem.md"), problem);
      await mkdir(join(served.extras, "agent"));
      for (const path of equipment?.program?.files ?? []) {
        const copy = join(served.extras, "agent", path);
        await mkdir(dirname(copy), { recursive: true });
        await copyFile(join(equipment?.program?.dir ?? "", path), copy);
      }
      return served;
    } catch (error) {
      await served.close();
      throw error;
    }
  }

  async #execute(process: OutsideProcess): Promise<Execution> {
    const { run, services } = this.#parts;
    const served = await this.#open(process);
    try {
      await this.#lease();
      services.slots.lingering.add(this);
      const start = (command: readonly string[]): SandboxProcess =>
        (this.#child = served.session.start(command));
      return await execute({ start }, process.command, run.signal, process.input);
    } finally {
      services.slots.lingering.delete(this);
      this.#child = undefined;
      await served.close();
      this.#release();
    }
  }

  async #run(process: OutsideProcess): Promise<{ exitCode: number; output: string }> {
    const { run, spec } = this.#parts;
    const stepsBefore = run.steps;
    const execution = await this.#execute(process);
    const { exitCode } = execution;
    const output = outputOf(execution, spec);
    const reply = this.#reply;
    const isDue = reply || (run.steps === stepsBefore && run.steps < run.budget.steps);
    if (isDue && !(run.ending && isCutShort(run.ending))) {
      const isAnswer = reply && !reply.toolCalls?.length && exitCode === 0;
      const action = isAnswer
        ? { action: "Final Answer", input: { final_answer: reply.text } }
        : reply
          ? actionOf(reply)
          : { action: "Run Program", input: { command: process.command.join(" ") } };
      await this.#logStep(action, { ok: exitCode === 0, text: output });
    }
    return { exitCode, output };
  }
}
