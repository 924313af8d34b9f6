import type { Grid } from '../../grid/grid';
import { solved, unsolvable } from '../../outcome';
import type { Budget } from '../../search/budget';
import type { Solver } from '../../solver';
import { KnotTest } from './knot';
import { Position } from './position';
import { cardsByLetter, pairMove, say } from './rules';
import { strandedCards } from './stranded';

type Knot = readonly number[];

const BYTES_PER_LOST_POSITION = 200;

const union = (...sets: Knot[]): Knot => [...new Set(sets.flat())];

/**
 * Depth-first search that explains each failure by a knot, and backs up past every move that
 * the knot survives. So the ways to clear the cards around a deadlock are never enumerated.
 */
class Search {
  readonly moves: number[] = [];
  private readonly lost = new Map<string, Knot>();
  private readonly knots: KnotTest;

  constructor(
    private readonly position: Position,
    private readonly budget: Budget,
  ) {
    this.knots = new KnotTest(position, budget);
  }

  /** Clears the position, or leaves it as it is and returns a knot in it. */
  clear(): Knot | undefined {
    const { position, lost } = this;
    if (position.leftInSuit.every((count) => count === 0)) return undefined;
    const known = lost.size > 0 ? lost.get(position.key()) : undefined;
    if (known) return known;
    const knot = this.tryPairs();
    if (!knot) return undefined;
    this.budget.reserve(BYTES_PER_LOST_POSITION + 8 * knot.length);
    lost.set(position.key(), knot);
    return knot;
  }

  private tryPairs(): Knot | undefined {
    const { position, knots } = this;
    const { links, suits, suitOf } = position;
    let suspects: Knot = [];
    for (let suit = 0; suit < suits.length; suit++) {
      const cards = position.cardsIn(suit);
      for (let first = 0; first < cards.length; first++) {
        this.budget.spend();
        for (let second = first + 1; second < cards.length; second++) {
          const a = cards[first];
          const b = cards[second];
          if (!links.joins(a, b)) continue;
          const knot = this.clearAfter(a, b);
          if (!knot) return undefined;
          if (knot.every((cell) => suitOf[cell] !== suit) || knots.isKnot(knot)) return knot;
          const widened = union(knot, [a, b]);
          if (knots.isKnot(widened)) return knots.tighten(widened);
          if (suspects.length === 0) {
            const stranded = strandedCards(position, this.budget);
            if (stranded.length > 0) return knots.tighten(stranded);
          }
          const all = union(suspects, widened);
          if (all.length > Math.max(suspects.length, widened.length) && knots.isKnot(all))
            return knots.tighten(all);
          suspects = all;
        }
      }
    }
    return knots.tighten(position.cards());
  }

  private clearAfter(a: number, b: number): Knot | undefined {
    const { position, moves } = this;
    position.toggle(a);
    position.toggle(b);
    moves.push(pairMove(a, b));
    const knot = this.clear();
    if (!knot) return undefined;
    moves.pop();
    position.toggle(a);
    position.toggle(b);
    return knot;
  }
}

export const solver: Solver<Grid, Grid> = {
  solve(_board, grid, { budget }) {
    const cards = cardsByLetter(grid);
    for (const [letter, { length: count }] of cards) {
      if (count % 2 === 1) return unsolvable(say('oddCount', { letter, count }));
    }
    const search = new Search(new Position(grid, cards), budget);
    const knot = search.clear();
    if (!knot) return solved(new Int32Array(search.moves));
    const letters = [...cards].filter(([, cells]) => cells.some((cell) => knot.includes(cell)));
    return unsolvable(
      say('deadlock', {
        letters: letters
          .map(([letter]) => letter)
          .sort()
          .join(''),
      }),
    );
  },
};
