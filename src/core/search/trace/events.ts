import type { Counts } from '../search';

/** The words of one event, each a 32-bit integer. */
export const Field = {
  /** The kind in the low byte, and above it the index of the rule that pruned. */
  kind: 0,
  node: 1,
  parent: 2,
  move: 3,
  place: 4,
  /** The two items of a priority or a bound. */
  first: 5,
  second: 6,
} as const;
export type Field = (typeof Field)[keyof typeof Field];

export const EVENT_WORDS = 7;
export const RULE_SHIFT = 8;

/** 42 MB of events. */
export const MOST_EVENTS = 1_500_000;

/** The next piece of a trace. Past the cap it holds no events, but still tells the counts. */
export interface TraceBatch {
  readonly events: Int32Array;
  /** The names of the pruning rules met so far, by index. */
  readonly rules: readonly string[];
  /** The board on which a backward search plays its moves. */
  readonly reversed?: unknown;
  /** Steps taken so far, recorded or not. */
  readonly steps: number;
  readonly counts: Counts;
}
