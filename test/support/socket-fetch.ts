import { once } from "node:events";
import { request } from "node:http";

/** A `fetch` that sends every request to one Unix socket. */
export const socketFetch =
  (socketPath) =>
  async (url, { method, body }) => {
    const [response] = await once(
      request({ socketPath, method, path: new URL(url).pathname }).end(body),
      "response",
    );
    return new Response(Buffer.concat(await response.toArray()), {
      status: response.statusCode,
      headers: response.headers,
    });
  };
