import { sayReading } from '../text/phrases';
import type { Reader } from '../text/reader';
import { BLANK, ORDERED_3X3, type Layout } from './layout';
import { sayTiles as say } from './rules';

export interface TileSyntax {
  /** The judge's symbol for the blank. */
  readonly blank: string;
  /** What else people write for it. */
  readonly otherBlanks: string;
}

const ZERO = '0'.charCodeAt(0);
const BLANK_CODE = BLANK.charCodeAt(0);
const LARGEST_TILE = 8;

/** Makes a reader of the nine symbols of a 3×3 layout, which may have any spacing. */
export function nineSymbols({ blank, otherBlanks }: TileSyntax): (input: Reader) => Layout {
  const expected = say('tileOrBlank', { most: LARGEST_TILE, blank });
  const codes = Array.from(ORDERED_3X3, () => 0);

  function readBlank(input: Reader): void {
    const token = input.symbol(expected);
    if (token.text === blank) return;
    if (!otherBlanks.includes(token.text)) input.unexpected(expected, token);
    input.tolerate(sayReading('letterCase', { found: token.text, wanted: blank }), token.offset);
  }

  return (input) => {
    let seen = 0;
    for (let cell = 0; cell < codes.length; cell++) {
      input.atEnd();
      const { text, offset } = input;
      const digit = text.charCodeAt(offset) - ZERO;
      const tile = digit >= 1 && digit <= LARGEST_TILE ? digit : 0;
      if (tile === 0) readBlank(input);
      else input.offset++;
      if (seen & (1 << tile)) {
        input.fail(sayReading('secondSymbol', { symbol: text[offset] }), offset);
      }
      seen |= 1 << tile;
      codes[cell] = tile === 0 ? BLANK_CODE : ZERO + tile;
    }
    return String.fromCharCode(...codes);
  };
}
