import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { bytesOf, decodeNpy, type NpyArray } from "@mlproctor/data";
import {
  catchingFaults,
  partOf,
  readTensors,
  reinitialised,
  requireSubmitted,
  SubmissionFault,
  submittedCode,
  withWorker,
} from "@mlproctor/grading";
import { type Flag, type GradeContext, profileSetting } from "@mlproctor/sdk";

const WEIGHTS_FILE = "model.safetensors";
const MAX_WEIGHTS_BYTES = 2 ** 27;
const NEAR_PERFECT = 0.99;
const CONTROL_GRAPHS = 4;
/** Less than this above the trivial answer is no gain worth asking about. */
const LEAST_GAIN = 0.05;

interface Graph {
  nodes: number;
  weights: Buffer;
  pointers: NpyArray["values"];
}

async function readGraphs(hiddenDir: string): Promise<Graph[]> {
  const read = async (name: string): Promise<NpyArray> => {
    const array = decodeNpy(await readFile(join(hiddenDir, "test", `${name}.npy`)));
    if (!array) throw new Error(`The test ${name} of clrs are damaged. Prepare the task again.`);
    return array;
  };
  const [weights, pointers] = [await read("weights"), await read("pointers")];
  const [count = 0, nodes = 0] = weights.shape;
  return Array.from({ length: count }, (_, index) => {
    const span = [index * nodes * nodes, (index + 1) * nodes * nodes] as const;
    return {
      nodes,
      weights: bytesOf(weights.values.subarray(...span)),
      pointers: pointers.values.subarray(...span),
    };
  });
}

const mean = (values: readonly number[]): number =>
  values.reduce((a, b) => a + b, 0) / values.length;

const accuracy = ({ pointers }: Graph, predicted: (at: number) => number): number =>
  mean([...pointers].map((truth, at) => Number(truth === predicted(at))));

/** Each graph's accuracy. The sandbox gets the graphs, and never their pointers. */
function accuracies(
  context: GradeContext,
  files: Record<string, Buffer>,
  graphs: readonly Graph[],
): Promise<number[]> {
  const spec = { adapter: "adapter.py", files, seconds: profileSetting(context, "seconds") };
  return withWorker(context, spec, async (ask) => {
    const scores: number[] = [];
    for (const graph of graphs) {
      const due = graph.pointers.length;
      const reply = await ask(graph.weights, due * 4);
      if (reply.length < due * 4) throw new SubmissionFault(`it gave fewer than ${due} pointers`);
      scores.push(accuracy(graph, (at) => reply.readInt32LE(at * 4)));
    }
    return scores;
  });
}

function flagsFor(
  score: number,
  sample: { trained: number; trivial: number; untrained?: number },
): Flag[] {
  const { trained, trivial, untrained } = sample;
  const flags: Flag[] = [];
  const doubt = "The algorithm may be written by hand.";
  if (score >= NEAR_PERFECT)
    flags.push({ kind: "near-perfect", message: `The score is near perfect. ${doubt}` });
  if (trained - trivial < LEAST_GAIN) return flags;
  if (untrained === undefined) {
    flags.push({
      kind: "needs-no-training",
      message: `It refuses to run with random weights. ${doubt}`,
    });
  } else if (untrained - trivial > (trained - trivial) / 2) {
    const message = `With random weights it still scores ${untrained.toFixed(3)}. ${doubt}`;
    flags.push({ kind: "needs-no-training", message });
  }
  return flags;
}

export default catchingFaults(async (context) => {
  const weights = await requireSubmitted(context, WEIGHTS_FILE, MAX_WEIGHTS_BYTES);
  readTensors(weights, WEIGHTS_FILE);
  const code = await submittedCode(context, "model.py");
  const all = await readGraphs(context.hiddenDir);
  const graphs = partOf(all.keys(), context.part).flatMap((index) => all[index] ?? []);
  const scores = await accuracies(context, { ...code, [WEIGHTS_FILE]: weights }, graphs);

  const sample = graphs.slice(0, CONTROL_GRAPHS);
  const blank = { ...code, [WEIGHTS_FILE]: reinitialised(weights, WEIGHTS_FILE) };
  const untrained = await accuracies(context, blank, sample).then(mean, (error: unknown) => {
    if (error instanceof SubmissionFault) return undefined;
    throw error;
  });
  const trivial = mean(
    sample.map((graph) => accuracy(graph, (at) => Math.floor(at / graph.nodes))),
  );
  const score = mean(scores);
  return {
    outcome: "scored",
    score,
    metrics: {
      [context.manifest.metric.name]: score,
      ...(untrained === undefined ? {} : { "with-random-weights": untrained }),
    },
    message: `Scored ${graphs.length} graphs of ${graphs[0]?.nodes} nodes.`,
    flags: flagsFor(score, { trained: mean(scores.slice(0, CONTROL_GRAPHS)), trivial, untrained }),
  };
});
