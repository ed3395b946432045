import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { API_ROUTES, type Api, encoders, eventFrame, eventStream } from "@mlproctor/gateway";
import { type ScriptedReply, toolCallsOf, usageOf } from "./scripted-reply.ts";

export interface ReceivedRequest {
  api: Api;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
}

export interface ScriptedError {
  status: number;
  error: { message: string; type?: string; code?: string; param?: string };
  headers?: Record<string, string>;
}

export interface Delivery {
  /** Ends a stream halfway: by dropping the connection, by closing it, or with an error event. */
  breakOff?: "drop" | "close" | "error";
  /** Answers with one JSON object, whatever was asked for. */
  whole?: boolean;
}

export type ServerReply = string | (ScriptedReply & Delivery) | ScriptedError;
/** A list is played in order, and is then answered with errors. */
export type ServerScript =
  ServerReply[] | ((request: ReceivedRequest) => ServerReply | Promise<ServerReply>);

export interface ModelServer {
  /** Points all three providers at this server, with made-up keys. */
  env: Record<string, string>;
  requests: ReceivedRequest[];
  close(): Promise<void>;
}

function sendJson(response: ServerResponse, status: number, body: object, headers = {}): void {
  response
    .writeHead(status, { "content-type": "application/json", ...headers })
    .end(JSON.stringify(body));
}

function sendStream(
  response: ServerResponse,
  events: { type?: string }[],
  { breakOff }: Delivery,
): void {
  const sent = events
    .slice(0, events.length / 2)
    .map(eventFrame)
    .join("");
  const overloaded = { type: "error", error: { type: "overloaded_error", message: "Overloaded" } };
  response.writeHead(200, { "content-type": "text/event-stream" });
  if (breakOff === "drop") response.write(sent, () => response.destroy());
  else if (breakOff === "error") response.end(sent + eventFrame(overloaded));
  else response.end(breakOff ? sent : eventStream(events));
}

function answer(
  response: ServerResponse,
  { api, body }: ReceivedRequest,
  scripted: ServerReply,
  turn: number,
): void {
  const reply = typeof scripted === "string" ? { text: scripted } : scripted;
  if ("status" in reply) {
    const error = { type: "invalid_request_error", ...reply.error };
    sendJson(
      response,
      reply.status,
      api === "messages" ? { type: "error", error } : { error },
      reply.headers,
    );
    return;
  }
  const parts = { model: "scripted", toolCalls: toolCallsOf(reply, turn), usage: usageOf(reply) };
  const { whole, events } = encoders[api]({ ...reply, ...parts }, turn);
  if (body.stream && !reply.whole) sendStream(response, events, reply);
  else sendJson(response, 200, whole);
}

/** A model on loopback that speaks Chat Completions, OpenAI's Responses and Anthropic's Messages. */
export async function startModelServer(script: ServerScript): Promise<ModelServer> {
  const requests: ReceivedRequest[] = [];
  const exhausted = { status: 400, error: { message: "The script has no more replies." } };
  const server = createServer(async (incoming, response) => {
    const api = API_ROUTES.get(incoming.url?.split("?")[0] ?? "");
    if (!api) return sendJson(response, 404, { error: { message: "Not found" } });
    try {
      const request = {
        api,
        headers: incoming.headers,
        body: (await json(incoming)) as ReceivedRequest["body"],
      };
      const turn = requests.push(request);
      const reply = Array.isArray(script) ? (script[turn - 1] ?? exhausted) : await script(request);
      answer(response, request, reply, turn);
    } catch (error) {
      sendJson(response, 400, { error: { message: `The script failed: ${error}` } });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    requests,
    env: {
      OPENAI_BASE_URL: `${origin}/v1`,
      OPENAI_API_KEY: "made-up-openai-key",
      ANTHROPIC_BASE_URL: origin,
      ANTHROPIC_API_KEY: "made-up-anthropic-key",
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
