/** Square tables of `nodes` × `nodes`, row by row. */
export interface PathState {
  distances: Float64Array;
  /** 1 where a path is known. */
  reached: Uint8Array;
  /** The node before `j` on the best known path from `i`. With no such path, `i`. */
  pointers: Uint8Array;
}

/**
 * An undirected graph as CLRS-30 draws it: an edge needs two draws of chance `p`, and its weight
 * is the root of two uniform numbers' product. A weight of 0 means no edge.
 */
export function randomGraph(nodes: number, p: number, random: () => number): Float32Array {
  const weights = new Float32Array(nodes * nodes);
  for (let i = 0; i < nodes; i++) {
    for (let j = i; j < nodes; j++) {
      const [chance, length] = [random(), random()];
      const [otherChance, otherLength] = i === j ? [chance, length] : [random(), random()];
      if (chance >= p || otherChance >= p) continue;
      weights[i * nodes + j] = weights[j * nodes + i] = Math.sqrt(length * otherLength + 0.001);
    }
  }
  return weights;
}

/** The state before each pivot, and last the result. */
export function floydWarshall(weights: Float32Array, nodes: number): PathState[] {
  let before: PathState = {
    distances: Float64Array.from(weights),
    reached: Uint8Array.from(weights, (weight, at) => Number(weight > 0 || at % (nodes + 1) === 0)),
    pointers: Uint8Array.from(weights, (_, at) => Math.floor(at / nodes)),
  };
  const states = [before];
  for (let k = 0; k < nodes; k++) {
    const after = structuredClone(before);
    for (let i = 0; i < nodes; i++) {
      for (let j = 0; j < nodes; j++) {
        const [ij, ik, kj] = [i * nodes + j, i * nodes + k, k * nodes + j];
        if (!before.reached[ik] || !before.reached[kj]) continue;
        const through = (before.distances[ik] ?? 0) + (before.distances[kj] ?? 0);
        if (before.reached[ij] && through >= (before.distances[ij] ?? 0)) continue;
        after.distances[ij] = through;
        after.reached[ij] = 1;
        after.pointers[ij] = before.pointers[kj] ?? 0;
      }
    }
    states.push(after);
    before = after;
  }
  return states;
}
