import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { BIN } from "./command-line.ts";

const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name)),
);

export const CHROMIUM = process.env.MLPROCTOR_CHROMIUM ?? onPath.find((path) => existsSync(path));

export const launchBrowser = () =>
  chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });

/** Starts `view`, and returns its address and the function that ends it. */
export async function startView(args, env) {
  const child = execa(process.execPath, [BIN, "view", ...args], { env, reject: false });
  const failure = child.then(({ stderr }) => Promise.reject(new Error(stderr)));
  const [line] = await Promise.race([once(child.stdout, "data"), failure]);
  return { url: String(line).trim(), stop: () => child.kill("SIGINT") && child };
}
