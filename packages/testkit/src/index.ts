export type { Api } from "@mlproctor/gateway";
export * from "./conformance.ts";
export * from "./data-server.ts";
export * from "./fixture-task.ts";
export * from "./model-server.ts";
export * from "./scratch-folder.ts";
export type { ModelCall, ModelScript, ModelTurn } from "./scripted-model.ts";
export type { ScriptedReply } from "./scripted-reply.ts";
export { type Trial, type TrialResult, tryAgent } from "./try-agent.ts";
