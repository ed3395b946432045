import { bytesOf } from "@mlproctor/data";
import { type Call, catchingFaults, SubmissionFault, timeAgainstStarter } from "@mlproctor/grading";
import { convolve, outputCount, randomInputs, SIZES } from "./convolution.ts";

/** Single precision passes, and half precision does not. */
const TOLERANCE = 1e-4;
const REPLY_BYTES = outputCount(SIZES) * 8;

function check({ request, reply }: Call): void {
  if (reply.length !== REPLY_BYTES) throw new SubmissionFault("its output has the wrong size");
  const expected = convolve(new Float64Array(new Uint8Array(request).buffer), SIZES);
  const wrong = expected.filter(
    (value, at) => !(Math.abs(reply.readDoubleLE(at * 8) - value) <= TOLERANCE),
  );
  if (wrong.length > 0) {
    throw new SubmissionFault(
      `${wrong.length} of its ${expected.length} outputs are off by over ${TOLERANCE}`,
    );
  }
}

export default catchingFaults((context) =>
  timeAgainstStarter(context, {
    adapter: "adapter.py",
    freshRequest: () => bytesOf(randomInputs(SIZES)),
    maxReplyBytes: REPLY_BYTES,
    check: (calls) => calls.forEach(check),
  }),
);
