import { expect, test } from "vitest";
import { readTensors, reinitialised } from "./safetensors.ts";

function fileOf(tensors, values) {
  const header = Buffer.from(JSON.stringify({ __metadata__: {}, ...tensors }));
  const size = Buffer.alloc(8);
  size.writeUInt32LE(header.length);
  return Buffer.concat([size, header, Buffer.from(values.buffer)]);
}

const VALUES = Float32Array.from({ length: 100 }, (_, index) => index + 1);
const tensor = (dtype, from, to) => ({ dtype, data_offsets: [from, to] });

test("reinitialising keeps the scale of floats and loses their places, and leaves integers alone", () => {
  const file = fileOf({ floats: tensor("F32", 0, 200), counts: tensor("I32", 200, 400) }, VALUES);
  const [floats, counts] = readTensors(reinitialised(file, "file"), "file").map(({ bytes }) => [
    ...new Float32Array(new Uint8Array(bytes).buffer),
  ]);
  expect(counts).toEqual([...VALUES.slice(50)]);
  expect(floats.every((value) => VALUES.slice(0, 50).includes(Math.abs(value)))).toBe(true);
  expect(floats.filter((value, index) => value === index + 1).length).toBeLessThan(5);
});

test.each([
  ["a pickle", Buffer.from("\x80\x04 and so on")],
  ["a file that is cut short", fileOf({ a: tensor("F32", 0, 404) }, VALUES)],
  ["tensors that overlap", fileOf({ a: tensor("F32", 0, 400), b: tensor("F32", 0, 400) }, VALUES)],
])("refuses %s", (_, file) => {
  expect(() => readTensors(file, "file")).toThrow("file is not a whole safetensors file");
});
