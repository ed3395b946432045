export { candidateFile } from "../sample.ts";
export type { Pairing, Prediction } from "./predictions.ts";
export * from "./read-import.ts";
export type { ImportedSample } from "./read-samples.ts";
export { chooseSources, type RepositoryChoices, type RepositorySource } from "./repositories.ts";
export { taskIdOf, writePack } from "./write-pack.ts";
