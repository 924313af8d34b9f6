import { Heap } from '../heap';
import { NodeTable } from '../node-table';
import { PAIR, type GraphProblem, type Heuristic } from '../problem';
import { Kind, NONE, type Search } from '../search';

const EXPANDED = 1;

/** Negative when the first of two equally cheap ways between two states is the one to keep. */
type TieBreak = (first: readonly number[], second: readonly number[]) => number;

export type WeightedProblem<State> = GraphProblem<State> & { readonly tieBreak?: TieBreak };

/** Always expands the state of lowest rank. Ranks never fall along a path, so it does so once. */
function bestFirstSearch<State>(
  problem: WeightedProblem<State>,
  rankOf: (cost: number, state: State) => number,
  search: Search<State>,
): number[] | undefined {
  const nodes = new NodeTable(problem, search);
  const queue = new Heap(search);
  queue.push(nodes.addRoot(problem.start), rankOf(0, problem.start));
  search.at(Kind.start, 0, problem.start, queue.lowestRank);

  function winsTie(known: number, parent: number, move: number): boolean {
    if (!problem.tieBreak) return false;
    const [offered, kept] = waysSinceFork(nodes, parent, move, known);
    search.budget.spend(kept.length >> 4);
    return problem.tieBreak(offered, kept) < 0;
  }

  while (queue.size > 0) {
    search.frontier(nodes.size - search.counts.expanded);
    const lowest = queue.lowestRank;
    const node = queue.pop();
    if (nodes.mark[node] === EXPANDED) continue;
    nodes.mark[node] = EXPANDED;
    const state = nodes.stateAt(node);
    if (problem.isGoal(state)) {
      search.at(Kind.goal, node, state, lowest);
      return nodes.movesTo(node);
    }
    search.at(Kind.expand, node, state, lowest);
    for (const next of problem.successors(state)) {
      const cost = nodes.cost[node] + (next.cost ?? 1);
      const key = problem.key(next.state);
      let child = nodes.find(key);
      const isNew = child === NONE;
      if (isNew) {
        child = nodes.add(key, node, next.move, cost);
      } else if (
        cost < nodes.cost[child] ||
        (cost === nodes.cost[child] && winsTie(child, node, next.move))
      ) {
        nodes.link(child, node, next.move, cost);
      } else {
        search.along(Kind.seen, child, node, next);
        continue;
      }
      const rank = rankOf(cost, next.state);
      queue.push(child, rank);
      search.along(isNew ? Kind.generate : Kind.improve, child, node, next, rank);
    }
  }
  return undefined;
}

/** The way through `parent` and the way kept for `known`, both from the last node they share. */
function waysSinceFork<State>(
  nodes: NodeTable<State>,
  parent: number,
  move: number,
  known: number,
): [number[], number[]] {
  const ends = [parent, known];
  const ways = [[move], []];
  while (ends[0] !== ends[1]) {
    const dearer = nodes.cost[ends[0]] > nodes.cost[ends[1]] ? 0 : 1;
    ways[dearer].push(nodes.move[ends[dearer]]);
    ends[dearer] = nodes.parent[ends[dearer]];
  }
  return [ways[0].reverse(), ways[1].reverse()];
}

export function uniformCostSearch<State>(
  problem: WeightedProblem<State>,
  search: Search<State>,
): number[] | undefined {
  return bestFirstSearch(problem, (cost) => cost, search);
}

/** Among equal totals it takes the state nearest the goal, which ends the last level early. */
export function aStarSearch<State>(
  problem: GraphProblem<State>,
  heuristic: Heuristic<State>,
  search: Search<State>,
): number[] | undefined {
  const rankOf = (cost: number, state: State): number => {
    const estimate = heuristic(state);
    return (cost + estimate) * PAIR + estimate;
  };
  return bestFirstSearch(problem, rankOf, search);
}
