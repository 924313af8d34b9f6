import type { Phrase } from './locales/phrase';
import { isIllegal, type Rules } from './puzzle';

export interface Replay<State> {
  /** The state after the last legal move. */
  readonly state: State;
  readonly legalMoves: number;
  /** Why the move after those could not be made. */
  readonly illegal?: Phrase;
}

export function replay<Board, State>(
  rules: Rules<Board, State>,
  board: Board,
  moves: ArrayLike<number>,
  from: State = rules.start(board),
): Replay<State> {
  let state = from;
  for (let index = 0; index < moves.length; index++) {
    const step = rules.apply(board, state, moves[index]);
    if (isIllegal(step)) return { state, legalMoves: index, illegal: step.illegal };
    state = step.state;
  }
  return { state, legalMoves: moves.length };
}
