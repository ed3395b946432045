import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Slots } from "./slots.ts";

const never = new AbortController().signal;

test("a wide lease is not overtaken by narrow ones, and gets at most the whole machine", async () => {
  const slots = new Slots(2);
  const granted = [];
  const release = await slots.lease(1, never);
  const wide = slots.lease(8, never).finally(() => granted.push("wide"));
  const narrow = slots.lease(1, never).finally(() => granted.push("narrow"));
  await nextTurn();
  expect(granted).toEqual([]);
  release();
  (await wide)();
  await narrow;
  expect(granted).toEqual(["wide", "narrow"]);
});

test("a waiter that is aborted makes way", async () => {
  const slots = new Slots(2);
  const controller = new AbortController();
  await slots.lease(1, never);
  const [wide, narrow] = [slots.lease(2, controller.signal), slots.lease(1, never)];
  controller.abort(new Error("Gone"));
  await expect(wide).rejects.toThrow("Gone");
  await expect(narrow).resolves.toBeTypeOf("function");
});

test("a lease of the machine waits for all others, and pauses what lingers while it lasts", async () => {
  const { signal } = new AbortController();
  const slots = new Slots(4);
  const seen = [];
  slots.lingering.add({ pause: () => seen.push("paused") && (() => seen.push("resumed")) });
  const releaseOne = await slots.lease(1, signal);
  const machine = slots.leaseMachine(signal);
  const later = slots.lease(1, signal).then(() => seen.push("later"));
  await new Promise(setImmediate);
  expect(seen).toEqual([]);
  releaseOne();
  const releaseMachine = await machine;
  await new Promise(setImmediate);
  expect(seen).toEqual(["paused"]);
  releaseMachine();
  await later;
  expect(seen).toEqual(["paused", "resumed", "later"]);
});
