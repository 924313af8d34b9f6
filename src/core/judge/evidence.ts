import type { Format } from '../format';
import type { Outcome } from '../outcome';
import { compareCosts, costOf, type Moves, type Puzzle } from '../puzzle';
import { replay } from '../replay';
import { sharedMoves } from './check-answer';
import type { SolvedCase } from './verdict';

/** The path that a program printed, as far as it can be played. */
export interface PrintedPath {
  /** Its legal moves. */
  readonly moves: Moves;
  /** The move that goes wrong, counted from 1. A path that is right or merely stops has none. */
  readonly wrongMove?: number;
}

/** What the board shows about a verdict. */
export interface Evidence {
  /** Our answer, with its moves. */
  readonly outcome: Outcome;
  readonly printedPath?: PrintedPath;
}

/** Plays a printed line, and finds the move at which it goes wrong. */
export async function tracePrinted<Board, State>(
  puzzle: Puzzle<Board, State>,
  { answer: style }: Format<Board>,
  { board, answer }: SolvedCase<Board>,
  printed: string,
  solveFrom: (state: State) => Promise<Outcome>,
): Promise<PrintedPath | undefined> {
  if (style.kind !== 'path') return undefined;
  const { rules } = puzzle;
  const read = style.read(board, printed);
  if (typeof read === 'number' || read.length === 0) return undefined;
  const { state, legalMoves, illegal } = replay(rules, board, read);
  const moves = read.slice(0, legalMoves);
  if (illegal) return { moves, wrongMove: legalMoves + 1 };
  if (!rules.isGoal(board, state) || answer.kind === 'unsolvable' || style.accepts === 'any') {
    return { moves };
  }
  if (compareCosts(costOf(rules, moves), answer.cost) === 0) {
    const shared = sharedMoves(moves, answer.moves ?? []);
    const isOutOfOrder = style.accepts === 'first' && shared < moves.length;
    return { moves, wrongMove: isOutOfOrder ? shared + 1 : undefined };
  }

  const staysOptimal = async (length: number): Promise<boolean> => {
    const made = moves.subarray(0, length);
    const rest = await solveFrom(replay(rules, board, made).state);
    if (rest.kind !== 'solved') return false;
    const total = costOf(rules, made).map((item, index) => item + rest.cost[index]);
    return compareCosts(total, answer.cost) <= 0;
  };
  // What a move has wasted no later move wins back, so bisection finds the first waste.
  let sound = 0;
  let wasteful = moves.length;
  while (wasteful - sound > 1) {
    const middle = (sound + wasteful) >> 1;
    if (await staysOptimal(middle)) sound = middle;
    else wasteful = middle;
  }
  return { moves, wrongMove: wasteful };
}
