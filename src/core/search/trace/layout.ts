import { NONE } from '../search';
import type { Trace } from './trace';
import { BACKWARD } from './tree';

const FEWEST_LAID_OUT = 24;

/** Where the nodes `first` to `end` stand. A backward tree grows upwards from the last row. */
export interface Layout {
  readonly first: number;
  readonly end: number;
  /** From 0 to 1, by node less `first`. */
  readonly x: Float32Array;
  readonly row: Int32Array;
  readonly rows: number;
  readonly leaves: number;
}

/**
 * The nodes to lay out at a step: its round, as far as the next doubling of its size. So the tree
 * always fills its frame, yet moves only once in a while.
 */
export function horizonAt(trace: Trace, step: number): { first: number; end: number } {
  const first = trace.roundAt(step);
  const born = trace.tree.sizeAt(step) - first;
  const doublings = Math.max(0, Math.ceil(Math.log2(born / FEWEST_LAID_OUT)));
  const endOfRound = trace.rounds.find((root) => root > first) ?? trace.tree.size;
  return { first, end: Math.min(first + FEWEST_LAID_OUT * 2 ** doublings, endOfRound) };
}

/** Gives each leaf the same width and centres a node over its leaves, in two passes. */
export function layOut({ tree }: Trace, first: number, end: number): Layout {
  const { parent, depth, flags } = tree;
  const width = new Int32Array(end - first);
  const halves = [0, BACKWARD].map(() => ({ leaves: 0, rows: 0 }));
  for (let node = end - 1; node >= first; node--) {
    const half = halves[flags[node] & BACKWARD];
    half.rows = Math.max(half.rows, depth[node] + 1);
    width[node - first] ||= 1;
    if (parent[node] === NONE) half.leaves = width[node - first];
    else width[parent[node] - first] += width[node - first];
  }

  const rows = halves[0].rows + halves[BACKWARD].rows;
  const x = new Float32Array(end - first);
  const row = new Int32Array(end - first);
  const nextLeft = new Int32Array(end - first);
  for (let node = first; node < end; node++) {
    const index = node - first;
    const half = flags[node] & BACKWARD;
    if (parent[node] !== NONE) {
      nextLeft[index] = nextLeft[parent[node] - first];
      nextLeft[parent[node] - first] += width[index];
    }
    x[index] = (nextLeft[index] + width[index] / 2) / halves[half].leaves;
    row[index] = half ? rows - 1 - depth[node] : depth[node];
  }
  return { first, end, x, row, rows, leaves: Math.max(...halves.map(({ leaves }) => leaves)) };
}
