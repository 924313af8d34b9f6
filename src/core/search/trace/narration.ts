import { phrases, type Phrase } from '../../locales/phrase';
import type { texts } from '../../locales/search/steps';
import { costOf, type Puzzle } from '../../puzzle';
import type { MethodName } from '../method';
import { Kind, NONE } from '../search';
import type { Moment } from './moment';
import type { Trace } from './trace';
import { BACKWARD } from './tree';

const TOPIC = 'search/steps';
const say = phrases<typeof texts>(TOPIC);

/** For each line of a method's pseudocode, the kinds of step that light it. */
type Lines = readonly (readonly Kind[])[];

const SKIP = [Kind.seen, Kind.prune];
const PUSH = [Kind.generate, Kind.improve];
const INNER = [Kind.probeFrom, Kind.probe, Kind.approach];
const QUEUE: Lines = [[Kind.start], [Kind.expand], [Kind.goal], [], SKIP, PUSH];
const RECURSION: Lines = [[Kind.goal], INNER, SKIP, [Kind.descend], [Kind.backtrack]];
const ONE_ROUND: Lines = [[Kind.start, Kind.expand], ...RECURSION];
const ROUNDS: Lines = [[Kind.start], [Kind.expand], ...RECURSION];

const LINES: Record<MethodName, Lines> = {
  bfs: QUEUE,
  'uniform-cost': QUEUE,
  'a-star': QUEUE,
  nested: QUEUE.toSpliced(4, 0, INNER),
  'two-way-bfs': [
    [Kind.start, Kind.startBackward],
    [],
    [Kind.expand],
    [],
    [Kind.meet, Kind.goal],
    SKIP,
    PUSH,
  ],
  dfs: ONE_ROUND,
  backtracking: ONE_ROUND,
  'iterative-deepening': ROUNDS,
  'ida-star': ROUNDS,
};

/** The line of the method's pseudocode, counted from 0, that a step carries out. */
export const lineOf = (method: MethodName, kind: Kind): number =>
  LINES[method].findIndex((kinds) => kinds.includes(kind));

/** One sentence on a step. */
export function narrate(
  puzzle: Puzzle,
  { method, tree }: Trace,
  { kind, rule, rank, node, twin, depth, path }: Moment,
): Phrase {
  const ranked = { first: rank[0], second: rank[1] };
  const move = path.lastMove ?? '';
  switch (kind) {
    case Kind.start:
      if (method === 'iterative-deepening') return say('startDepth', ranked);
      return method === 'ida-star' ? say('startBound', ranked) : say('start');
    case Kind.startBackward:
      return say('startBackward');
    case Kind.expand:
      if (method === 'a-star') return say('expandEstimate', ranked);
      if (method === 'uniform-cost' || method === 'nested') {
        return say('expandCost', { cost: puzzle.describeCost(rank) });
      }
      return say(tree.flags[node] & BACKWARD ? 'expandBackward' : 'expand', { depth });
    case Kind.generate:
      return say('generate', { move });
    case Kind.improve:
      return say('improve', { move });
    case Kind.descend:
      return say('descend', { move, depth });
    case Kind.seen:
      return say(twin === NONE ? 'seenOnPath' : 'seen', { move });
    case Kind.prune:
      return say('prune', { move, why: { topic: TOPIC, code: String(rule), values: ranked } });
    case Kind.backtrack:
      return say('backtrack');
    case Kind.goal:
      return say('goal', {
        cost: puzzle.describeCost(costOf(puzzle.rules, Int32Array.from(path.moves))),
      });
    case Kind.meet:
      return say('meet', { move, count: depth + tree.depth[twin] });
    case Kind.probeFrom:
      return say(method === 'nested' ? 'walkFrom' : 'linkFrom');
    case Kind.probe:
      return say(method === 'nested' ? 'walk' : 'link');
    case Kind.approach:
      return say('approach', { move });
  }
}
