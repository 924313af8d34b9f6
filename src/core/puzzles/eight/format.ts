import type { Format } from '../../format';
import { letterPath } from '../../text/letter-path';
import { sayReading } from '../../text/phrases';
import type { Reader } from '../../text/reader';
import { BLANK, is4x4, NUMBERED, numberOf, type Layout, type TileBoard } from '../../tiles/layout';
import { MOVE_LETTERS, sayTiles } from '../../tiles/rules';
import { nineSymbols } from '../../tiles/text';
import { say } from './rules';

const SYNTAX = { blank: 'x', otherBlanks: 'X0×' };
const SIXTEEN_TOKENS = /(?:\s*\S{1,64}){1,16}/y;
const TWO_DIGIT_TILE = /^1[0-5]$/;
const TILE_OF_4X4 = sayTiles('tileOrBlank', { most: NUMBERED.length, blank: SYNTAX.blank });

const read3x3 = nineSymbols(SYNTAX);

/** Three of the tiles 10 to 15 tell a 4×4 board, even one with a few typing mistakes. */
function looks4x4({ text, offset }: Reader): boolean {
  SIXTEEN_TOKENS.lastIndex = offset;
  const tokens = SIXTEEN_TOKENS.exec(text)?.[0].split(/\s+/) ?? [];
  return tokens.filter((token) => TWO_DIGIT_TILE.test(token)).length >= 3;
}

function read4x4(input: Reader): Layout {
  let layout = '';
  while (!is4x4(layout)) {
    const token = input.word(TILE_OF_4X4);
    const { text, offset } = token;
    const isOtherBlank = text.length === 1 && SYNTAX.otherBlanks.includes(text);
    const isBlank = isOtherBlank || text === SYNTAX.blank;
    if (!isBlank && !/^(?:[1-9]|1[0-5])$/.test(text)) input.unexpected(TILE_OF_4X4, token);
    if (isOtherBlank) {
      input.tolerate(sayReading('letterCase', { found: text, wanted: SYNTAX.blank }), offset);
    }
    const tile = isBlank ? BLANK : NUMBERED[Number(text) - 1];
    if (layout.includes(tile)) {
      input.fail(sayReading('secondSymbol', { symbol: text }), offset, text.length);
    }
    layout += tile;
  }
  return layout;
}

const poj: Format<TileBoard> = {
  name: 'poj',
  judge: 'POJ 1077',
  seconds: 1,
  framing: { kind: 'single' },
  read(input, first) {
    const isLarge = first ? is4x4(first.tiles) : looks4x4(input);
    return { tiles: isLarge ? read4x4(input) : read3x3(input) };
  },
  write: ({ tiles }) =>
    `${Array.from(tiles, (tile) => numberOf(tile) || SYNTAX.blank).join(' ')}\n`,
  cannotHold: (board, first) =>
    board.tiles.length === first.tiles.length ? undefined : say('mixedSizes'),
  beyondJudge: ({ tiles }) => (is4x4(tiles) ? say('judgeSize') : undefined),
  answer: { kind: 'path', none: 'unsolvable', accepts: 'any', ...letterPath(MOVE_LETTERS) },
};

const hdu: Format<TileBoard> = {
  ...poj,
  name: 'hdu-1043',
  judge: 'HDU 1043',
  framing: { kind: 'until-end' },
};

const uva: Format<TileBoard> = {
  ...poj,
  name: 'uva-652',
  judge: 'UVa 652',
  framing: { kind: 'counted', spaced: true },
  emptyLine: 'between',
};

const acwing: Format<TileBoard> = {
  ...poj,
  name: 'acwing-845',
  judge: 'AcWing 845',
  answer: { kind: 'count', none: '-1' },
};

export const formats = [poj, hdu, uva, acwing];
