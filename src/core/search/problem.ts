import { isIllegal, type Rules } from '../puzzle';

/** Packs a pair into one number that compares as the pair does: `first * PAIR + second`. */
export const PAIR = 2 ** 26;

export interface Successor<State> {
  readonly move: number;
  readonly state: State;
  /** 1 when left out. */
  readonly cost?: number;
  /** Moves that an inner search found, made before `move`. */
  readonly approach?: readonly number[];
}

/** A reason not to follow a move. It never loses the answer. */
export interface Pruning<State> {
  readonly name: string;
  cuts(state: State, parent: State, grandparent: State | undefined): boolean;
}

export interface Problem<State> {
  readonly start: State;
  successors(state: State): Iterable<Successor<State>>;
  isGoal(state: State): boolean;
  readonly prunings?: readonly Pruning<State>[];
}

/** Numbers the states, so that tables of them fit in typed arrays. */
export interface Numbering<State> {
  /** A safe integer; states with the same key have the same future. */
  key(state: State): number;
  stateOf(key: number): State;
  /** Every key is below this. Few enough keys index their table directly. */
  readonly keyCount?: number;
}

export type GraphProblem<State> = Problem<State> & Numbering<State>;

/** Never more than the moves that remain, and changed by at most one by a move. */
export type Heuristic<State> = (state: State) => number;

/** The state after a move that is known to be legal. */
export function after<Board, State>(
  rules: Rules<Board, State>,
  board: Board,
  state: State,
  move: number,
): State {
  const step = rules.apply(board, state, move);
  if (isIllegal(step)) throw new Error(`Move ${move} is illegal: ${step.illegal.code}`);
  return step.state;
}

/** The problem that a puzzle's rules pose as they stand. */
export function overRules<Board, State>(
  rules: Rules<Board, State>,
  board: Board,
  start: State,
): Problem<State> {
  return {
    start,
    *successors(state) {
      for (const move of rules.moves(board, state)) {
        yield { move, state: after(rules, board, state, move) };
      }
    },
    isGoal: (state) => rules.isGoal(board, state),
  };
}

/** The name of the first pruning that cuts the move from `parent` to `state`. */
export function cutBy<State>(
  { prunings }: Problem<State>,
  state: State,
  parent: State,
  grandparent?: State,
): string | undefined {
  return prunings?.find((pruning) => pruning.cuts(state, parent, grandparent))?.name;
}

/** For states that are themselves whole numbers below `keyCount`. */
export function selfNumbered(keyCount: number): Numbering<number> {
  return { key: (state) => state, stateOf: (key) => key, keyCount };
}
