import { addBorder, flipsOf, mirror, rotate } from '../../grid/edits';
import { areaOf, captionOf, findSymbol, type Grid } from '../../grid/grid';
import type { Puzzle } from '../../puzzle';
import { flipGround } from './edits';
import { examples } from './examples';
import { formats } from './format';
import { BOX, FLOOR, LONGEST_SIDE, PLAYER, ROCK, rules, say, TARGET, type Position } from './rules';

const NEEDED = [
  { symbol: PLAYER, lack: say('lacksPlayer') },
  { symbol: BOX, lack: say('lacksBox') },
  { symbol: TARGET, lack: say('lacksTarget') },
];

const TRANSFORMS = {
  rotate,
  mirror,
  clear: ({ rows }: Grid) => ({ rows: rows.map((row) => row.replaceAll(ROCK, FLOOR)) }),
  border: (maze: Grid) => addBorder(maze, ROCK, LONGEST_SIDE),
};

export const puzzle: Puzzle<Grid, Position, undefined> = {
  id: 'pushing-boxes',
  aim: 'cheapest',
  rules,
  formats,
  lacks: (maze) =>
    NEEDED.filter(({ symbol }) => findSymbol(maze, symbol) < 0).map(({ lack }) => lack),
  size: areaOf,
  caption: captionOf,
  describeCost: ([pushes, moves]) => say('cost', { pushes, moves }),
  starter: { rows: ['........', '.S......', '..B.....', '........', '......T.', '........'] },
  examples,
  transforms: ['rotate', 'mirror', 'clear', 'border'],
  transform: (maze, how) => TRANSFORMS[how](maze),
  flips: (maze) => flipsOf(maze, flipGround),
};
