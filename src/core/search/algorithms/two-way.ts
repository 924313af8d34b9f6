import { NodeTable } from '../node-table';
import type { GraphProblem } from '../problem';
import { Kind, NONE, type Search } from '../search';

const FORWARD = 0;
const BACKWARD = 1;

/** A half's queue: its newest level, which is a run of rows in the table. */
interface Level {
  readonly first: number;
  readonly end: number;
}

/**
 * Breadth-first search from both ends, for a problem whose every move can be undone by another.
 * The halves take turns by whole levels, which makes their first meeting a shortest path.
 */
export function twoWaySearch<State>(
  problem: GraphProblem<State>,
  goal: State,
  search: Search<State>,
): number[] | undefined {
  const nodes = new NodeTable(problem, search);
  search.at(Kind.start, nodes.addRoot(problem.start), problem.start);
  search.frontier(1);
  if (problem.isGoal(problem.start)) {
    search.at(Kind.goal, 0, problem.start);
    return [];
  }
  search.at(Kind.startBackward, nodes.addRoot(goal), goal);
  nodes.mark[1] = BACKWARD;

  const levels: Level[] = [FORWARD, BACKWARD].map((root) => ({ first: root, end: root + 1 }));
  const sizeOf = (half: number): number => levels[half].end - levels[half].first;
  while (sizeOf(FORWARD) > 0 && sizeOf(BACKWARD) > 0) {
    const half = sizeOf(FORWARD) <= sizeOf(BACKWARD) ? FORWARD : BACKWARD;
    const first = nodes.size;
    for (let node = levels[half].first; node < levels[half].end; node++) {
      search.frontier(nodes.size - search.counts.expanded);
      const state = nodes.stateAt(node);
      search.at(Kind.expand, node, state);
      for (const next of problem.successors(state)) {
        const key = problem.key(next.state);
        const known = nodes.find(key);
        if (known === NONE) {
          const child = nodes.add(key, node, next.move, nodes.cost[node] + 1);
          nodes.mark[child] = half;
          search.along(Kind.generate, child, node, next);
        } else if (nodes.mark[known] === half) {
          search.along(Kind.seen, known, node, next);
        } else {
          search.along(Kind.meet, known, node, next);
          return half === FORWARD
            ? join(problem, nodes, node, known)
            : join(problem, nodes, known, node);
        }
      }
    }
    levels[half] = { first, end: nodes.size };
  }
  return undefined;
}

/** The moves to a forward node, over to the backward node beside it, and on to the goal. */
function join<State>(
  problem: GraphProblem<State>,
  nodes: NodeTable<State>,
  forward: number,
  backward: number,
): number[] {
  const moves = nodes.movesTo(forward);
  for (let from = forward, to = backward; to !== NONE; from = to, to = nodes.parent[to]) {
    const successors = [...problem.successors(nodes.stateAt(from))];
    const [{ move }] = successors.filter(({ state }) => nodes.find(problem.key(state)) === to);
    moves.push(move);
  }
  return moves;
}
