import { randomFillSync } from "node:crypto";

/** The sizes in the task's problem. Images are channels last, and so are filters. */
export const SIZES = {
  images: 32,
  side: 64,
  channels: 3,
  kernel: 3,
  filters: 8,
  stride: 2,
  padding: 2,
};

export type Sizes = typeof SIZES;

const outputSide = ({ side, kernel, stride, padding }: Sizes): number =>
  Math.floor((side + 2 * padding - kernel) / stride) + 1;

export const outputCount = (sizes: Sizes): number =>
  sizes.images * outputSide(sizes) ** 2 * sizes.filters;

/** Standard normal images, then filters, then biases, from a source that cannot be guessed. */
export function randomInputs({ images, side, channels, kernel, filters }: Sizes): Float64Array {
  const count = images * side * side * channels + (kernel * kernel * channels + 1) * filters;
  const bits = randomFillSync(new Uint32Array(2 * count));
  const uniform = (index: number): number => ((bits[index] ?? 0) + 0.5) / 2 ** 32;
  return new Float64Array(count).map(
    (_, index) =>
      Math.sqrt(-2 * Math.log(uniform(2 * index))) * Math.cos(2 * Math.PI * uniform(2 * index + 1)),
  );
}

/** The right output, after the ReLU, worked out where no submitted code can reach. */
export function convolve(inputs: Float64Array, sizes: Sizes): Float64Array {
  const { images, side, channels, kernel, filters, stride, padding } = sizes;
  const firstWeight = images * side * side * channels;
  const firstBias = firstWeight + kernel * kernel * channels * filters;
  const out = outputSide(sizes);
  return new Float64Array(outputCount(sizes)).map((_, index) => {
    const filter = index % filters;
    const place = Math.floor(index / filters);
    const left = (place % out) * stride - padding;
    const top = (Math.floor(place / out) % out) * stride - padding;
    const image = Math.floor(place / out ** 2);
    let sum = inputs[firstBias + filter] ?? 0;
    for (let y = Math.max(top, 0); y < Math.min(top + kernel, side); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + kernel, side); x++) {
        for (let channel = 0; channel < channels; channel++) {
          const pixel = ((image * side + y) * side + x) * channels + channel;
          const weight = (((y - top) * kernel + x - left) * channels + channel) * filters + filter;
          sum += (inputs[pixel] ?? 0) * (inputs[firstWeight + weight] ?? 0);
        }
      }
    }
    return Math.max(0, sum);
  });
}
