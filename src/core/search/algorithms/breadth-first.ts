import { NodeTable } from '../node-table';
import { cutBy, type GraphProblem } from '../problem';
import { Kind, NONE, type Search } from '../search';

export interface Flood<State> {
  readonly nodes: NodeTable<State>;
  /** `NONE` when no goal lies within the depth. */
  readonly goal: number;
}

/** Spreads out level by level, until it takes a goal from the queue or has covered the depth. */
export function flood<State>(
  problem: GraphProblem<State>,
  search: Search<State>,
  depth = Infinity,
): Flood<State> {
  const nodes = new NodeTable(problem, search);
  search.at(Kind.start, nodes.addRoot(problem.start), problem.start);

  // Nodes are numbered in order of arrival, so the table is its own queue.
  for (let node = 0; node < nodes.size && nodes.cost[node] < depth; node++) {
    search.frontier(nodes.size - node);
    const state = nodes.stateAt(node);
    if (problem.isGoal(state)) {
      search.at(Kind.goal, node, state);
      return { nodes, goal: node };
    }
    search.at(Kind.expand, node, state);
    for (const next of problem.successors(state)) {
      const rule = cutBy(problem, next.state, state);
      if (rule) {
        search.prune(node, next, rule);
        continue;
      }
      const key = problem.key(next.state);
      const known = nodes.find(key);
      if (known !== NONE) search.along(Kind.seen, known, node, next);
      else
        search.along(
          Kind.generate,
          nodes.add(key, node, next.move, nodes.cost[node] + 1),
          node,
          next,
        );
    }
  }
  return { nodes, goal: NONE };
}

export function breadthFirstSearch<State>(
  problem: GraphProblem<State>,
  search: Search<State>,
): number[] | undefined {
  const { nodes, goal } = flood(problem, search);
  return goal === NONE ? undefined : nodes.movesTo(goal);
}
