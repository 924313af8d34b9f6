import type { Phrase } from './locales/phrase';
import { sayFailure } from './protocol/failure';
import type { Cost, Moves } from './puzzle';

export interface Solved {
  readonly kind: 'solved';
  readonly cost: Cost;
  /** Always there when the job asked for the moves. */
  readonly moves?: Moves;
}

export interface Unsolvable {
  readonly kind: 'unsolvable';
  /** A full sentence, where there is a simple reason. */
  readonly reason?: Phrase;
}

export type Limit = 'time' | 'memory' | 'steps' | 'cancelled';

/** The search stopped before it knew. Never shown, printed or exported as an answer. */
export interface Unsettled {
  readonly kind: 'limit';
  readonly limit: Limit;
  /** No solution is cheaper than this. */
  readonly bound?: number;
  /** Moves that reach the goal without being the answer that the judge wants. */
  readonly fallback?: Moves;
}

export type Answer = Solved | Unsolvable;
export type Outcome = Answer | Unsettled;

export function solved(moves: Moves, cost: Cost = [moves.length]): Solved {
  return { kind: 'solved', cost, moves };
}

/** The answer alone, for a job that did not ask for the moves. */
export function solvedIn(moveCount: number): Solved {
  return { kind: 'solved', cost: [moveCount] };
}

export function unsolvable(reason?: Phrase): Unsolvable {
  return reason ? { kind: 'unsolvable', reason } : { kind: 'unsolvable' };
}

export function describeLimit({ limit, bound }: Unsettled): Phrase {
  const cause = sayFailure(`limit_${limit}`);
  return bound === undefined ? cause : sayFailure('withBound', { cause, bound });
}
