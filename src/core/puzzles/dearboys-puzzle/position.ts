import { areaOf, type Grid } from '../../grid/grid';
import { Links } from './links';
import { cardsByLetter } from './rules';

/** The cards that are left during a search. A suit is all the cards of one letter. */
export class Position {
  readonly links: Links;
  /** The cells of each suit, present or not; the largest suit comes first. */
  readonly suits: readonly (readonly number[])[];
  readonly suitOf: Uint8Array;
  readonly leftInSuit: number[];
  /** One bit a cell. */
  private readonly present: Uint16Array;

  constructor(grid: Grid, cards = cardsByLetter(grid)) {
    this.links = new Links(grid);
    this.suits = [...cards.values()].sort((a, b) => b.length - a.length);
    this.leftInSuit = this.suits.map((cells) => cells.length);
    this.suitOf = new Uint8Array(areaOf(grid));
    this.present = new Uint16Array(Math.ceil(areaOf(grid) / 16));
    this.suits.forEach((cells, suit) => {
      for (const cell of cells) {
        this.suitOf[cell] = suit;
        this.present[cell >> 4] |= 1 << (cell & 15);
      }
    });
  }

  has(cell: number): boolean {
    return (this.present[cell >> 4] & (1 << (cell & 15))) !== 0;
  }

  /** Takes a card away, or puts it back. */
  toggle(cell: number): void {
    this.leftInSuit[this.suitOf[cell]] += this.has(cell) ? -1 : 1;
    this.present[cell >> 4] ^= 1 << (cell & 15);
    this.links.toggle(cell);
  }

  cardsIn(suit: number): number[] {
    return this.suits[suit].filter((cell) => this.has(cell));
  }

  cards(): number[] {
    return this.suits.flatMap((_, suit) => this.cardsIn(suit));
  }

  key(): string {
    return String.fromCharCode(...this.present);
  }
}
