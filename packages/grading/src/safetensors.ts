import { seededRandom } from "@mlproctor/data";
import { SubmissionFault } from "./submission-fault.ts";

const MAX_HEADER_BYTES = 2 ** 22;
const FLOAT_BYTES: Readonly<Record<string, number>> = { F64: 8, F32: 4, F16: 2, BF16: 2 };

interface Tensor {
  dtype: string;
  /** A view of the file's bytes. */
  bytes: Buffer;
}

/** The tensors of a safetensors file. Anything else, such as a pickle, is refused. */
export function readTensors(file: Buffer, name: string): Tensor[] {
  try {
    const start = 8 + Number(file.readBigUInt64LE());
    if (start > MAX_HEADER_BYTES) throw new Error("too long a header");
    const { __metadata__, ...header } = JSON.parse(file.toString("utf8", 8, start));
    // Tensors that overlap could make a small file endless work.
    let room = file.length - start;
    return Object.values<{ dtype: string; data_offsets: [number, number] }>(header).map(
      ({ dtype, data_offsets: [from, to] }) => {
        room -= to - from;
        if (!(from >= 0 && from <= to && start + to <= file.length && room >= 0))
          throw new Error("out of bounds");
        return { dtype: String(dtype), bytes: file.subarray(start + from, start + to) };
      },
    );
  } catch {
    throw new SubmissionFault(`${name} is not a whole safetensors file`);
  }
}

/**
 * A copy in which each float tensor is drawn anew from its own values, with random signs. That keeps the
 * scale which the code expects, and loses all that was learned.
 */
export function reinitialised(file: Buffer, name: string): Buffer {
  const copy = Buffer.from(file);
  const random = seededRandom("reinitialise");
  for (const { dtype, bytes } of readTensors(copy, name)) {
    const width = FLOAT_BYTES[dtype];
    if (typeof width !== "number") continue;
    const original = Buffer.from(bytes);
    const count = Math.floor(bytes.length / width);
    for (let index = 0; index < count; index++) {
      const drawn = Math.floor(random() * count) * width;
      original.copy(bytes, index * width, drawn, drawn + width);
      const last = (index + 1) * width - 1;
      bytes.writeUInt8(bytes.readUInt8(last) ^ (random() < 0.5 ? 0x80 : 0), last);
    }
  }
  return copy;
}
