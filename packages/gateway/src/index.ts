export * from "./model-gateway.ts";
export * from "./reply-formats.ts";
export * from "./socket-server.ts";
