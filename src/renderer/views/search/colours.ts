import { Kind } from '@core/search/search';
import type { Palette } from '../../boards/palette';

type ColourName = Exclude<keyof Palette, 'isDark'>;

/** The same colours mean the same on the board, in the tree and in the chart. */
const TONES = {
  visited: 'blue',
  waiting: 'teal',
  pruned: 'red',
  goal: 'green',
  probe: 'violet',
  current: 'route',
  past: 'inkSoft',
} as const satisfies Record<string, ColourName>;

export type Tone = keyof typeof TONES;

export const TONE_OF_KIND: Record<Kind, Tone> = {
  [Kind.start]: 'current',
  [Kind.startBackward]: 'current',
  [Kind.expand]: 'visited',
  [Kind.generate]: 'waiting',
  [Kind.improve]: 'waiting',
  [Kind.descend]: 'waiting',
  [Kind.seen]: 'past',
  [Kind.prune]: 'pruned',
  [Kind.backtrack]: 'past',
  [Kind.goal]: 'goal',
  [Kind.meet]: 'goal',
  [Kind.probeFrom]: 'probe',
  [Kind.probe]: 'probe',
  [Kind.approach]: 'probe',
};

export const colourOf = (palette: Palette, tone: Tone): string => palette[TONES[tone]];
