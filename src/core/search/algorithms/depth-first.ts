import { doubled } from '../columns';
import { cutBy, PAIR, type Heuristic, type Problem, type Successor } from '../problem';
import { Kind, NONE, type Search } from '../search';
import { StateTable } from '../state-table';

/** A generous guess at a level of the stack: a state and a suspended list of its successors. */
const BYTES_A_LEVEL = 1024;

/** The rules that the algorithms here prune by, beside a problem's own. */
const RULES = {
  failed: 'remember',
  longer: 'cut-longer',
  depth: 'depth-limit',
  bound: 'bound',
} as const;

export interface DepthFirstOptions<State> {
  /** With a key, no path enters a state twice. */
  readonly key?: (state: State) => number;
  /** Never enters a state again once it has failed. Needs `key`, and moves that cannot cycle. */
  readonly remembers?: boolean;
}

interface Descent<State> extends DepthFirstOptions<State> {
  /** Shown with the start: the limit of this round. */
  readonly rank?: number;
  /** The rule that cuts off a state at this depth, with the rank to show for it. */
  cutOff?(state: State, depth: number): { rule: string; rank: number } | undefined;
}

interface Level<State> extends Successor<State> {
  readonly untried: Iterator<Successor<State>>;
  readonly slot: number;
}

/** Every path to a goal, in the order of the moves. The stack is explicit, as paths can be long. */
function* descend<State>(
  problem: Problem<State>,
  { key, remembers, rank, cutOff }: Descent<State>,
  search: Search<State>,
): Generator<number[], undefined> {
  search.at(Kind.start, 0, problem.start, rank);
  search.frontier(1);
  if (problem.isGoal(problem.start)) {
    search.at(Kind.goal, 0, problem.start);
    yield [];
    return;
  }
  const stack: Level<State>[] = [];
  const table = new StateTable(search);
  let isBarred = new Uint8Array(0);
  const slotOf = (state: State): number => (key ? table.intern(key(state)) : NONE);

  function enter({ move, state }: Successor<State>, slot: number): void {
    while (slot >= isBarred.length) isBarred = doubled(isBarred, search);
    if (key) isBarred[slot] = 1;
    stack.push({ move, state, slot, untried: problem.successors(state)[Symbol.iterator]() });
    search.reserve(BYTES_A_LEVEL);
    search.frontier(stack.length);
  }

  search.at(Kind.expand, 0, problem.start);
  enter({ move: NONE, state: problem.start }, slotOf(problem.start));
  while (stack.length > 0) {
    const depth = stack.length - 1;
    const { state, slot, untried } = stack[depth];
    const { done, value: next } = untried.next();
    if (done) {
      if (key && !remembers) isBarred[slot] = 0;
      stack.pop();
      search.reserve(-BYTES_A_LEVEL);
      search.at(Kind.backtrack, depth, state);
      continue;
    }
    const nextSlot = slotOf(next.state);
    if (key && isBarred[nextSlot]) {
      if (remembers) search.prune(depth, next, RULES.failed);
      else search.along(Kind.seen, NONE, depth, next);
      continue;
    }
    const rule = cutBy(problem, next.state, state, depth > 0 ? stack[depth - 1].state : undefined);
    const cut = rule ? { rule, rank: 0 } : cutOff?.(next.state, depth + 1);
    if (cut) {
      search.prune(depth, next, cut.rule, cut.rank);
    } else if (problem.isGoal(next.state)) {
      search.along(Kind.goal, depth + 1, depth, next);
      search.budget.spend(depth >> 4);
      yield [...stack.slice(1).map(({ move }) => move), next.move];
    } else {
      search.along(Kind.descend, depth + 1, depth, next);
      enter(next, nextSlot);
    }
  }
}

/** Finds the first solution in the order of the moves. */
export function depthFirstSearch<State>(
  problem: Problem<State>,
  options: DepthFirstOptions<State>,
  search: Search<State>,
): number[] | undefined {
  return descend(problem, options, search).next().value;
}

/** Tries every path and keeps the shortest; with `cutsLonger` it is branch and bound. */
export function backtrackingSearch<State>(
  problem: Problem<State>,
  { key, cutsLonger }: { key: (state: State) => number; cutsLonger: boolean },
  search: Search<State>,
): number[] | undefined {
  let best: number[] | undefined;
  const cutOff: Descent<State>['cutOff'] = (_state, depth) =>
    cutsLonger && best && depth >= best.length
      ? { rule: RULES.longer, rank: best.length * PAIR }
      : undefined;
  for (const moves of descend(problem, { key, cutOff }, search)) {
    if (best && moves.length >= best.length) continue;
    best = moves;
    search.budget.fallback = Int32Array.from(moves);
  }
  return best;
}

/** Rounds of depth-first search; each raises the bound to the least total that the last cut off. */
function deepen<State>(
  problem: Problem<State>,
  heuristic: Heuristic<State>,
  rule: string,
  search: Search<State>,
): number[] | undefined {
  for (let bound = heuristic(problem.start); bound < Infinity;) {
    search.budget.bound = bound;
    let nextBound = Infinity;
    const cutOff: Descent<State>['cutOff'] = (state, depth) => {
      const estimate = heuristic(state);
      if (depth + estimate <= bound) return undefined;
      nextBound = Math.min(nextBound, depth + estimate);
      return { rule, rank: (depth + estimate) * PAIR + estimate };
    };
    const moves = descend(problem, { rank: bound * PAIR, cutOff }, search).next().value;
    if (moves) return moves;
    bound = nextBound;
  }
  return undefined;
}

export function iterativeDeepeningSearch<State>(
  problem: Problem<State>,
  search: Search<State>,
): number[] | undefined {
  return deepen(problem, () => 0, RULES.depth, search);
}

export function idaStarSearch<State>(
  problem: Problem<State>,
  heuristic: Heuristic<State>,
  search: Search<State>,
): number[] | undefined {
  return deepen(problem, heuristic, RULES.bound, search);
}
