import { NONE } from '../search';
import { Field } from './events';
import type { Trace } from './trace';
import { PRUNED } from './tree';

export const VISITED = 1;
export const WAITING = 2;

const MOST_BARS = 48;
const HEAD_LENGTH = 4;

export interface DepthChart {
  /** How many depths one bar covers. */
  readonly span: number;
  readonly visited: Int32Array;
  readonly waiting: Int32Array;
}

/** The tree of the current round, summed up as of one step. */
export interface Survey {
  /** `VISITED` or `WAITING` for each place that the search has reached. */
  readonly places: Uint8Array;
  readonly depths: DepthChart;
  readonly frontierSize: number;
  /** The nodes that come next: the front of the queue, or the top of the stack. */
  readonly head: readonly number[];
}

export function survey(trace: Trace, step: number): Survey {
  const { tree } = trace;
  const { depth, place, leftAt, flags } = tree;
  const span = Math.ceil((tree.deepest + 1) / MOST_BARS);
  const bars = Math.floor(tree.deepest / span) + 1;
  const depths = { span, visited: new Int32Array(bars), waiting: new Int32Array(bars) };
  const places = new Uint8Array(tree.placeCount);
  const precedes = orderOf(trace);
  const head: number[] = [];
  let frontierSize = 0;

  const end = tree.sizeAt(step);
  const root = trace.roundAt(step);
  // A stack is read from its top, so that the head fills at once and is then left alone.
  const [first, stop, stride] =
    trace.frontier === 'stack' ? [end - 1, root - 1, -1] : [root, end, 1];
  for (let node = first; node !== stop; node += stride) {
    if (flags[node] & PRUNED) continue;
    const isWaiting = leftAt[node] > step;
    (isWaiting ? depths.waiting : depths.visited)[(depth[node] / span) | 0]++;
    if (place[node] !== NONE)
      places[place[node]] = Math.max(places[place[node]], isWaiting ? WAITING : VISITED);
    if (!isWaiting) continue;
    frontierSize++;
    let rank = head.length;
    while (rank > 0 && precedes(node, head[rank - 1])) rank--;
    if (rank === HEAD_LENGTH) continue;
    head.splice(rank, 0, node);
    if (head.length > HEAD_LENGTH) head.pop();
  }
  return { places, depths, frontierSize, head };
}

/** Whether a node leaves the frontier before another that was met earlier in the survey. */
function orderOf({ frontier, tree, log }: Trace): (a: number, b: number) => boolean {
  if (frontier === 'stack') return () => false;
  // The trace itself tells which half of a two-way search goes next, and who wins a tie.
  const byTurn = (a: number, b: number): number => tree.leftAt[a] - tree.leftAt[b];
  if (frontier === 'queue') return (a, b) => byTurn(a, b) < 0;
  const difference = (field: Field, a: number, b: number): number =>
    log.get(tree.bornAt[a], field) - log.get(tree.bornAt[b], field);
  return (a, b) =>
    (difference(Field.first, a, b) || difference(Field.second, a, b) || byTurn(a, b)) < 0;
}
