import type { Format } from '../../format';
import type { Reader } from '../../text/reader';
import { BLANK, canReach, type Layout } from '../../tiles/layout';
import { nineSymbols, type TileSyntax } from '../../tiles/text';
import { RING, say, type NineGrid } from './rules';

const LUOGU_BLANK = '0';

/** Makes a reader of a layout that the judge writes as a line of nine characters. */
function layoutLine(syntax: TileSyntax): (input: Reader) => Layout {
  const readSymbols = nineSymbols(syntax);
  return (input) => {
    input.atEnd();
    const start = input.offset;
    const layout = readSymbols(input);
    if (input.offset - start > layout.length) input.tolerate(say('spacedOut'), start);
    return layout;
  };
}

const readDotted = layoutLine({ blank: BLANK, otherBlanks: LUOGU_BLANK });
const readDigits = layoutLine({ blank: LUOGU_BLANK, otherBlanks: '' });

const lanqiao: Format<NineGrid> = {
  name: 'lanqiao',
  judge: 'Lanqiao Cup 2013',
  seconds: 2,
  framing: { kind: 'single' },
  read(input) {
    const tiles = readDotted(input);
    input.endLine();
    return { tiles, goal: readDotted(input) };
  },
  write: ({ tiles, goal }) => `${tiles}\n${goal}\n`,
  answer: { kind: 'count', none: '-1' },
};

export const luogu: Format<NineGrid> = {
  ...lanqiao,
  name: 'luogu-p1379',
  judge: 'Luogu P1379',
  seconds: 1,
  read: (input) => ({ tiles: readDigits(input), goal: RING }),
  write: ({ tiles }) => `${tiles.replace(BLANK, LUOGU_BLANK)}\n`,
  cannotHold: ({ goal }) => (goal === RING ? undefined : say('fixedGoal')),
  beyondJudge: ({ tiles, goal }) => (canReach(tiles, goal) ? undefined : say('onlySolvable')),
};

export const formats = [lanqiao, luogu];
