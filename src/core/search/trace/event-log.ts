import { Kind, NONE } from '../search';
import { EVENT_WORDS, Field, RULE_SHIFT } from './events';

const PAGE_BITS = 12;
const PAGE_EVENTS = 2 ** PAGE_BITS;

export interface Tally {
  expanded: number;
  generated: number;
}

/** A trace's events in pages, so that growing copies nothing. Each page begins at a checkpoint. */
export class EventLog {
  length = 0;
  private readonly pages: Int32Array[] = [];
  private readonly checkpoints: Tally[] = [];

  append(events: Int32Array): void {
    for (let taken = 0; taken < events.length;) {
      const offset = (this.length % PAGE_EVENTS) * EVENT_WORDS;
      if (offset === 0) {
        const tally = this.length > 0 ? this.tallyAt(this.length - 1) : undefined;
        this.checkpoints.push(tally ?? { expanded: 0, generated: 0 });
        this.pages.push(new Int32Array(PAGE_EVENTS * EVENT_WORDS));
      }
      const piece = events.subarray(taken, taken + PAGE_EVENTS * EVENT_WORDS - offset);
      this.pages[this.pages.length - 1].set(piece, offset);
      taken += piece.length;
      this.length += piece.length / EVENT_WORDS;
    }
  }

  get(step: number, field: Field): number {
    return this.pages[step >> PAGE_BITS][(step & (PAGE_EVENTS - 1)) * EVENT_WORDS + field];
  }

  set(step: number, field: Field, value: number): void {
    this.pages[step >> PAGE_BITS][(step & (PAGE_EVENTS - 1)) * EVENT_WORDS + field] = value;
  }

  kindAt(step: number): Kind {
    return (this.get(step, Field.kind) & ((1 << RULE_SHIFT) - 1)) as Kind;
  }

  ruleAt(step: number): number {
    return this.get(step, Field.kind) >> RULE_SHIFT;
  }

  /** The moves that lead from the step's parent to its state, an inner search's included. */
  movesAt(step: number): number[] {
    const moves = [this.get(step, Field.move)];
    for (let at = step - 1; this.kindAt(at) === Kind.approach; at--) {
      moves.push(this.get(at, Field.move));
    }
    return moves.reverse();
  }

  /** The counts once this step has been taken, replayed from the checkpoint before it. */
  tallyAt(step: number): Tally {
    const tally = { ...this.checkpoints[step >> PAGE_BITS] };
    for (let at = step - (step % PAGE_EVENTS); at <= step; at++) {
      const kind = this.kindAt(at);
      if (kind === Kind.expand || kind === Kind.descend) tally.expanded++;
      if (kind !== Kind.approach && this.get(at, Field.move) !== NONE) tally.generated++;
    }
    return tally;
  }
}
