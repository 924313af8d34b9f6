import { Kind, NONE } from '../search';
import type { Tally } from './event-log';
import { Field } from './events';
import type { Path, Paths } from './paths';
import { survey, type Survey } from './survey';
import type { Trace } from './trace';

/** Everything that is shown for one step. It depends on nothing but the trace and the step. */
export interface Moment extends Survey, Tally {
  readonly step: number;
  readonly kind: Kind;
  /** The rule that pruned. */
  readonly rule?: string;
  /** A priority or a bound. */
  readonly rank: readonly [number, number];
  /** The deepest node of the tree on the way to the state shown. */
  readonly node: number;
  /** The node that a move turned out to lead to, or `NONE`. */
  readonly twin: number;
  readonly depth: number;
  readonly path: Path;
  /** Whether the step is the path's last move, rather than something done at its end. */
  readonly isMove: boolean;
  /** The place that the step is about, or `NONE`. */
  readonly place: number;
  /** The places that the inner search has reached, in order. */
  readonly probes: readonly number[];
}

/** Steps along a move that adds no node to the tree. */
const BESIDE_TREE: readonly Kind[] = [Kind.seen, Kind.meet, Kind.approach];

export function momentAt(trace: Trace, paths: Paths, step: number): Moment {
  const { log, tree } = trace;
  const kind = log.kindAt(step);
  const isBeside = BESIDE_TREE.includes(kind);
  const node = log.get(step, isBeside ? Field.parent : Field.node);
  return {
    ...survey(trace, step),
    ...log.tallyAt(step),
    step,
    kind,
    rule: kind === Kind.prune ? trace.rules[log.ruleAt(step)] : undefined,
    rank: [log.get(step, Field.first), log.get(step, Field.second)],
    node,
    twin: isBeside && kind !== Kind.approach ? log.get(step, Field.node) : NONE,
    depth: tree.depth[node] + Number(isBeside),
    path: paths.to(node, isBeside ? log.movesAt(step) : []),
    isMove: log.get(step, Field.move) !== NONE,
    place: log.get(step, Field.place),
    probes: probesAt(trace, step),
  };
}

function probesAt({ log }: Trace, step: number): number[] {
  let at = step;
  // The places stay lit while the way that was found through them is walked.
  while (log.kindAt(at) === Kind.approach) at--;
  const probes = [];
  for (; log.kindAt(at) === Kind.probe; at--) probes.push(log.get(at, Field.place));
  if (log.kindAt(at) === Kind.probeFrom) probes.push(log.get(at, Field.place));
  return probes.reverse();
}
