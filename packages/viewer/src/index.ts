export * from "./server.ts";
export type * from "./view-source.ts";
