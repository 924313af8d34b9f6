import type { GraphProblem, Successor } from '../problem';
import type { Search } from '../search';
import { uniformCostSearch, type WeightedProblem } from './best-first';
import { breadthFirstSearch } from './breadth-first';

/** A move of the outer search, which can be made only once an inner search has led up to it. */
export interface Attempt<State> extends Successor<State> {
  /** Each of its moves adds 1 to the cost. */
  readonly inner: GraphProblem<State>;
}

export interface NestedProblem<State> extends Omit<WeightedProblem<State>, 'successors'> {
  attempts(state: State): Attempt<State>[];
  /** The place that an inner search has reached. */
  innerPlace(state: State): number;
}

/** Uniform-cost search outside, and a breadth-first search inside for each of its moves. */
export function nestedSearch<State>(
  problem: NestedProblem<State>,
  search: Search<State>,
): number[] | undefined {
  function* successors(from: State): Iterable<Successor<State>> {
    for (const { move, state, cost = 1, inner } of problem.attempts(from)) {
      const approach = search.inner(problem.innerPlace, (it) => breadthFirstSearch(inner, it));
      if (approach) yield { move, state, approach, cost: cost + approach.length };
    }
  }

  // Only the outer moves are stored; the few approaches that matter are found again at the end.
  let state = problem.start;
  return uniformCostSearch({ ...problem, successors }, search)?.flatMap((move) => {
    const [made] = problem.attempts(state).filter((attempt) => attempt.move === move);
    state = made.state;
    const approach = search.aside((it: Search<State>) => breadthFirstSearch(made.inner, it));
    return [...(approach ?? []), move];
  });
}
