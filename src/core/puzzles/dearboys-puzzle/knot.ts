import type { Budget } from '../../search/budget';
import type { Position } from './position';

/**
 * Cards that cannot be cleared even if all the other cards block nothing and serve as partners
 * any number of times. A real solution would clear them under those easier rules too, so a
 * position with a knot is lost.
 */
export type Knot = readonly number[];

/** So that any subset of the cards is one small integer. */
const MOST_KNOT_CARDS = 30;
const MOST_STATES = 2000;

/** A way to remove one or two of the chosen cards: possible once any one route is free. */
interface Removal {
  readonly cards: number;
  /** For each route, the chosen cards that stand on it. */
  readonly routes: number[];
  /** All the chosen cards of the same suit. */
  readonly suit: number;
}

/** Tests whether some chosen cards of the current position are a knot, by a search of its own. */
export class KnotTest {
  /** The chosen cards of each row up to a column, and of each column up to a row. */
  private readonly alongRow: Int32Array;
  private readonly alongColumn: Int32Array;
  private readonly bitAt: Int32Array;
  private readonly failed = new Set<number>();
  private removals: Removal[] = [];

  constructor(
    private readonly position: Position,
    private readonly budget: Budget,
  ) {
    const { height, width } = position.links;
    this.bitAt = new Int32Array(height * width);
    this.alongRow = new Int32Array(height * width);
    this.alongColumn = new Int32Array(height * width);
  }

  /** False too where the proof would take long. */
  isKnot(cards: readonly number[]): boolean {
    if (cards.length > MOST_KNOT_CARDS) return false;
    this.budget.spend(cards.length);
    this.mark(cards);
    this.listRemovals(cards);
    this.failed.clear();
    return !this.mayClear((1 << cards.length) - 1);
  }

  /** Leaves out the suits and cards that a knot can do without, so that it explains more. */
  tighten(knot: Knot): Knot {
    const { suitOf } = this.position;
    const leaveOut = (isSpare: (cell: number) => boolean): void => {
      const rest = knot.filter((cell) => !isSpare(cell));
      if (rest.length < knot.length && this.isKnot(rest)) knot = rest;
    };
    for (const suit of new Set(knot.map((cell) => suitOf[cell]))) {
      leaveOut((cell) => suitOf[cell] === suit);
    }
    if (knot.length > MOST_KNOT_CARDS) return knot;
    for (const card of knot) leaveOut((cell) => cell === card);
    return knot;
  }

  private mayClear(left: number): boolean {
    if (left === 0 || this.failed.size > MOST_STATES) return true;
    if (this.failed.has(left)) return false;
    this.budget.spend();
    const possible: number[] = [];
    for (const { cards, routes, suit } of this.removals) {
      if ((left & cards) !== cards || routes.every((blockers) => blockers & left)) continue;
      // Removing the last cards of a suit takes a partner from no other, so it is never wrong.
      if ((left & suit) === cards) return this.mayClear(left ^ cards);
      possible.push(cards);
    }
    if (possible.some((cards) => this.mayClear(left ^ cards))) return true;
    this.failed.add(left);
    return false;
  }

  private mark(cards: readonly number[]): void {
    const { bitAt, alongRow, alongColumn } = this;
    const { width } = this.position.links;
    bitAt.fill(0);
    cards.forEach((cell, index) => (bitAt[cell] = 1 << index));
    for (let cell = 0; cell < bitAt.length; cell++) {
      alongRow[cell] = bitAt[cell] | (cell % width > 0 ? alongRow[cell - 1] : 0);
      alongColumn[cell] = bitAt[cell] | (cell >= width ? alongColumn[cell - width] : 0);
    }
  }

  private listRemovals(cards: readonly number[]): void {
    const { position, bitAt } = this;
    this.removals = [];
    for (const card of cards) {
      const partners = position.cardsIn(position.suitOf[card]);
      const suit = partners.reduce((bits, cell) => bits | bitAt[cell], 0);
      const alone: number[] = [];
      for (const partner of partners) {
        if (bitAt[partner] === 0) {
          this.addRoutes(alone, card, partner);
        } else if (partner > card) {
          const routes: number[] = [];
          this.addRoutes(routes, card, partner);
          this.removals.push({ cards: bitAt[card] | bitAt[partner], routes, suit });
        }
      }
      if (alone.length > 0) this.removals.push({ cards: bitAt[card], routes: alone, suit });
    }
  }

  private addRoutes(routes: number[], a: number, b: number): void {
    const { alongRow, alongColumn } = this;
    const { height, width } = this.position.links;
    const others = ~(this.bitAt[a] | this.bitAt[b]);
    const columnA = a % width;
    const columnB = b % width;
    for (let start = 0; start < height * width && routes[0] !== 0; start += width) {
      const blockers = this.onRoute(a, start + columnA, start + columnB, b, alongColumn, alongRow);
      keepIfEasier(routes, blockers & others);
    }
    for (let column = 0; column < width && routes[0] !== 0; column++) {
      const turnA = a - columnA + column;
      const turnB = b - columnB + column;
      keepIfEasier(routes, this.onRoute(a, turnA, turnB, b, alongRow, alongColumn) & others);
    }
  }

  /** The chosen cards on a route: running totals give each segment's without its first cell. */
  private onRoute(
    a: number,
    turnA: number,
    turnB: number,
    b: number,
    legs: Int32Array,
    middle: Int32Array,
  ): number {
    const turns = this.bitAt[turnA] | this.bitAt[turnB];
    return (
      turns | (legs[a] ^ legs[turnA]) | (middle[turnA] ^ middle[turnB]) | (legs[turnB] ^ legs[b])
    );
  }
}

/** Keeps only the routes whose blockers include those of no other. */
function keepIfEasier(routes: number[], blockers: number): void {
  for (const route of routes) if ((route & blockers) === route) return;
  let kept = 0;
  for (const route of routes) if ((route & blockers) !== blockers) routes[kept++] = route;
  routes[kept] = blockers;
  routes.length = kept + 1;
}
