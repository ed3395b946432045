/** One job's work, with sbatch's arguments for it. */
export interface Request {
  unit: string;
  flags: string[];
}

export interface JobArray {
  units: string[];
  flags: string[];
}

/** Arrays that run one after another, each with at most `throttle` jobs at once. */
export interface Lane {
  arrays: JobArray[];
  size: number;
  throttle?: number;
}

/** One array for each set of resources, split at the cluster's limit. */
function arraysOf(requests: readonly Request[], maxSize: number): JobArray[] {
  const arrays: JobArray[] = [];
  const open = new Map<string, JobArray>();
  for (const { unit, flags } of requests) {
    const key = JSON.stringify(flags);
    let array = open.get(key);
    if (!array || array.units.length >= maxSize) {
      array = { units: [], flags };
      open.set(key, array);
      arrays.push(array);
    }
    array.units.push(unit);
  }
  return arrays;
}

const least = (lanes: Lane[], measure: (lane: Lane) => number): Lane =>
  lanes.reduce((best, lane) => (measure(lane) < measure(best) ? lane : best));

/** Slurm throttles each array by itself, so the experiment's throttle is shared out among lanes. */
export function arrange(requests: readonly Request[], maxSize: number, throttle?: number): Lane[] {
  const arrays = arraysOf(requests, maxSize);
  if (throttle === undefined || throttle >= requests.length)
    return arrays.map((array) => ({ arrays: [array], size: array.units.length }));

  const lanes = arrays.slice(0, throttle).map((): Lane => ({ arrays: [], size: 0, throttle: 1 }));
  for (const array of arrays) {
    const lane = least(lanes, ({ size }) => size);
    lane.arrays.push(array);
    lane.size += array.units.length;
  }
  for (let given = lanes.length; given < throttle; given++) {
    const lane = least(lanes, ({ size, throttle = 1 }) => throttle / size);
    lane.throttle = (lane.throttle ?? 1) + 1;
  }
  return lanes;
}
