import { symbolAt, type Grid } from '../../grid/grid';
import { solved, solvedIn, unsolvable } from '../../outcome';
import type { Budget } from '../../search/budget';
import type { Solver } from '../../solver';
import { KnotTest, type Knot } from './knot';
import { NONE, Position } from './position';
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
  private knotTest?: KnotTest;

  constructor(
    private readonly position: Position,
    private readonly budget: Budget,
  ) {}

  /** Made at the first failure, which most boards never meet. */
  private get knots(): KnotTest {
    return (this.knotTest ??= new KnotTest(this.position, this.budget));
  }

  /** Clears the position, or leaves it as it is and returns a knot in it. */
  clear(): Knot | undefined {
    const { position, lost } = this;
    if (position.cardCount === 0) return undefined;
    const known = lost.size > 0 ? lost.get(position.key()) : undefined;
    if (known) return known;
    const knot = this.tryPairs();
    if (!knot) return undefined;
    this.budget.reserve(BYTES_PER_LOST_POSITION + 2 * position.cardCount + 8 * knot.length);
    lost.set(position.key(), knot);
    return knot;
  }

  /** The largest suits go first, which leaves the choices that matter to a nearly empty board. */
  private tryPairs(): Knot | undefined {
    const { position } = this;
    let suspects: Set<number> | undefined;
    for (let suit = 0; suit < position.suitCount; suit++) {
      for (let a = position.firstIn(suit); a !== NONE; a = position.after(a)) {
        this.budget.spend();
        const farthest = position.links.isEnclosed(a) ? a + position.links.width : Infinity;
        for (let b = position.after(a); b !== NONE && b <= farthest; b = position.after(b)) {
          if (!position.links.joins(a, b)) continue;
          const knotAfter = this.clearAfter(a, b);
          if (!knotAfter) return undefined;
          const knot = this.knotBefore([a, b], knotAfter, (suspects ??= new Set()));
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
    position.remove(a);
    position.remove(b);
    moves.push(pairMove(a, b));
    const knot = this.clear();
    if (!knot) return undefined;
    moves.pop();
    position.putBack(b);
    position.putBack(a);
    return knot;
  }
}

export const solver: Solver<Grid, Grid> = {
  solve(_board, grid, { budget, wantsMoves }) {
    const cards = cardsByLetter(grid);
    for (const [letter, { length: count }] of cards) {
      if (count % 2 === 1) return unsolvable(say('oddCount', { letter, count }));
    }
    const search = new Search(new Position(grid, cards), budget);
    const knot = search.clear();
    if (!knot)
      return wantsMoves ? solved(new Int32Array(search.moves)) : solvedIn(search.moves.length);
    const letters = new Set(knot.map((cell) => symbolAt(grid, cell)));
    return unsolvable(say('deadlock', { letters: [...letters].sort().join('') }));
  },
};
