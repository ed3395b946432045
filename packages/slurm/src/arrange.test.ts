import fc from "fast-check";
import { expect, test } from "vitest";
import { arrange } from "./arrange.ts";

test("each job is in one array of its own resources, no array is too long, and the throttle holds across them", () => {
  const kinds = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 80, size: "max" });
  const small = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(kinds, small, small, (cpus, maxSize, throttle) => {
      const requests = cpus.map((it, index) => ({ unit: `run-${index}`, flags: [`--cpus=${it}`] }));
      const lanes = arrange(requests, maxSize, throttle);
      const arrays = lanes.flatMap((lane) => lane.arrays);
      const placed = arrays.flatMap(({ units, flags }) => units.map((unit) => ({ unit, flags })));
      expect(placed).toHaveLength(requests.length);
      expect(placed).toEqual(expect.arrayContaining(requests));
      expect(arrays.filter(({ units }) => units.length > maxSize)).toEqual([]);
      const atOnce = lanes.reduce((sum, lane) => sum + (lane.throttle ?? lane.size), 0);
      expect(atOnce).toBe(Math.min(throttle, requests.length));
    }),
  );
});

test("a throttle is shared out by the number of jobs", () => {
  const jobs = (count, flag) => Array.from({ length: count }, () => ({ unit: "", flags: [flag] }));
  const lanes = arrange([...jobs(30, "--a"), ...jobs(10, "--b")], 1000, 8);
  expect(lanes.map(({ throttle }) => throttle)).toEqual([6, 2]);
});
