import { areaOf, type Grid } from '../../grid/grid';
import { sortFew } from '../../search/sort-few';
import { Links } from './links';

export const NONE = -1;

/**
 * The cards that are left during a search. A suit is all the cards of one letter, kept as
 * dancing links: cards must be put back in the reverse order of their removal.
 */
export class Position {
  readonly links: Links;
  /** The largest suit is number 0. */
  readonly suitCount: number;
  readonly suitOf: number[];
  cardCount = 0;
  /** One item for each cell, and then one that heads each suit. */
  private readonly next: number[];
  private readonly previous: number[];

  constructor(grid: Grid, cardsByLetter: ReadonlyMap<string, readonly number[]>) {
    const suits = sortFew(cardsByLetter.values(), ({ length }) => -length);
    const area = areaOf(grid);
    this.links = new Links(grid);
    this.suitCount = suits.length;
    this.suitOf = new Array<number>(area);
    this.next = new Array<number>(area + suits.length);
    this.previous = new Array<number>(area);
    suits.forEach((cells, suit) => {
      let last = area + suit;
      for (const cell of cells) {
        this.suitOf[cell] = suit;
        this.previous[cell] = last;
        last = this.next[last] = cell;
      }
      this.next[last] = NONE;
      this.cardCount += cells.length;
    });
  }

  firstIn(suit: number): number {
    return this.next[this.suitOf.length + suit];
  }

  /** The next card of the same suit. */
  after(card: number): number {
    return this.next[card];
  }

  remove(card: number): void {
    const { next, previous } = this;
    next[previous[card]] = next[card];
    if (next[card] !== NONE) previous[next[card]] = previous[card];
    this.links.toggle(card);
    this.cardCount--;
  }

  putBack(card: number): void {
    const { next, previous } = this;
    next[previous[card]] = card;
    if (next[card] !== NONE) previous[next[card]] = card;
    this.links.toggle(card);
    this.cardCount++;
  }

  cardsIn(suit: number): number[] {
    const cards: number[] = [];
    for (let card = this.firstIn(suit); card !== NONE; card = this.after(card)) cards.push(card);
    return cards;
  }

  cards(): number[] {
    const cards: number[] = [];
    for (let suit = 0; suit < this.suitCount; suit++) cards.push(...this.cardsIn(suit));
    return cards;
  }

  key(): string {
    return String.fromCharCode(...this.cards());
  }
}
