export * from "./cells.ts";
export * from "./far-beyond.ts";
export * from "./format.ts";
export * from "./results-table.ts";
export * from "./scoring.ts";
export * from "./statistics.ts";
export * from "./text-table.ts";
