import { PAIR, type Successor } from '../problem';
import { Kind, NONE, type Counts, type Observer } from '../search';
import { EVENT_WORDS, Field, MOST_EVENTS, RULE_SHIFT, type TraceBatch } from './events';

/** Batches double in size: the first shows at once, and the rest cross threads cheaply. */
const FIRST_BATCH = 256;
const LARGEST_BATCH = 2 ** 15;
const STEPS_BETWEEN_EMPTY_BATCHES = 2 ** 19;

export interface RecorderOptions<State> {
  send(batch: TraceBatch): void;
  counts(): Counts;
  place?(state: State): number;
  readonly reversed?: unknown;
  readonly mostEvents?: number;
}

/** Writes a search's steps as events, and hands them on in batches. */
export class Recorder<State> implements Observer<State> {
  private steps = 0;
  private events = new Int32Array(FIRST_BATCH * EVENT_WORDS);
  private used = 0;
  private readonly rules: string[] = [];
  private readonly mostEvents: number;

  constructor(private readonly options: RecorderOptions<State>) {
    this.mostEvents = options.mostEvents ?? MOST_EVENTS;
  }

  at(kind: Kind, slot: number, state: State, rank: number): void {
    this.write(kind, slot, NONE, NONE, this.placeOf(state), rank);
  }

  along(kind: number, slot: number, parent: number, to: Successor<State>, rank: number): void {
    to.approach?.forEach((move) => this.write(Kind.approach, NONE, parent, move, NONE, 0));
    this.write(kind, slot, parent, to.move, this.placeOf(to.state), rank);
  }

  pruned(parent: number, to: Successor<State>, rule: string, rank: number): void {
    if (!this.rules.includes(rule)) this.rules.push(rule);
    this.along(Kind.prune | (this.rules.indexOf(rule) << RULE_SHIFT), NONE, parent, to, rank);
  }

  probed(kind: Kind, place: number): void {
    this.write(kind, NONE, NONE, NONE, place, 0);
  }

  /** Sends what is left; call it however the search ends. */
  flush(): void {
    this.options.send({
      events: this.events.slice(0, this.used),
      rules: [...this.rules],
      reversed: this.options.reversed,
      steps: this.steps,
      counts: { ...this.options.counts() },
    });
    this.used = 0;
    if (this.events.length < LARGEST_BATCH * EVENT_WORDS) {
      this.events = new Int32Array(2 * this.events.length);
    }
  }

  private placeOf(state: State): number {
    return this.options.place?.(state) ?? NONE;
  }

  private write(
    kind: number,
    slot: number,
    parent: number,
    move: number,
    place: number,
    rank: number,
  ): void {
    if (++this.steps > this.mostEvents) {
      if (this.used > 0 || this.steps % STEPS_BETWEEN_EMPTY_BATCHES === 0) this.flush();
      return;
    }
    const { events, used } = this;
    const first = Math.floor(rank / PAIR);
    events[used + Field.kind] = kind;
    events[used + Field.node] = slot;
    events[used + Field.parent] = parent;
    events[used + Field.move] = move;
    events[used + Field.place] = place;
    events[used + Field.first] = first;
    events[used + Field.second] = rank - first * PAIR;
    this.used += EVENT_WORDS;
    if (this.used === events.length) this.flush();
  }
}
