import { symbolAt, type Grid } from '../../grid/grid';
import { solved, unsolvable } from '../../outcome';
import type { Budget } from '../../search/budget';
import type { Solver } from '../../solver';
import { KnotTest, type Knot } from './knot';
import { Position } from './position';
import { cardsByLetter, pairMove, say } from './rules';
import { strandedCards } from './stranded';

const BYTES_PER_LOST_POSITION = 200;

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

  /** The largest suits go first, which leaves the choices that matter to a nearly empty board. */
  private tryPairs(): Knot | undefined {
    const { position } = this;
    const suspects = new Set<number>();
    for (let suit = 0; suit < position.suits.length; suit++) {
      const cards = position.cardsIn(suit);
      for (let first = 0; first < cards.length; first++) {
        this.budget.spend();
        for (let second = first + 1; second < cards.length; second++) {
          if (!position.links.joins(cards[first], cards[second])) continue;
          const knotAfter = this.clearAfter(cards[first], cards[second]);
          if (!knotAfter) return undefined;
          const knot = this.knotBefore([cards[first], cards[second]], knotAfter, suspects);
          if (knot) return knot;
        }
      }
    }
    return this.knots.tighten(position.cards());
  }

  /**
   * Tries to show that the position was lost before a pair that failed, which spares its other
   * pairs. `suspects` gathers the cards of all its failures so far.
   */
  private knotBefore(pair: Knot, knotAfter: Knot, suspects: Set<number>): Knot | undefined {
    const { position, knots } = this;
    const { suitOf } = position;
    // To a knot without their suit, two more cards are neither obstacles nor partners.
    if (knotAfter.every((cell) => suitOf[cell] !== suitOf[pair[0]])) return knotAfter;
    if (knots.isKnot(knotAfter)) return knotAfter;

    const widened = [...knotAfter, ...pair];
    if (knots.isKnot(widened)) return knots.tighten(widened);

    const suspectCount = suspects.size;
    for (const cell of widened) suspects.add(cell);
    if (suspectCount === 0) {
      const stranded = strandedCards(position, this.budget);
      return stranded.length > 0 ? knots.tighten(stranded) : undefined;
    }
    const isNewSet = suspects.size > Math.max(suspectCount, widened.length);
    return isNewSet && knots.isKnot([...suspects]) ? knots.tighten([...suspects]) : undefined;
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
    const letters = new Set(knot.map((cell) => symbolAt(grid, cell)));
    return unsolvable(say('deadlock', { letters: [...letters].sort().join('') }));
  },
};
