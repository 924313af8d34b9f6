import type { Phrase } from '../locales/phrase';
import { locate, ReadError, type Located } from './location';
import { normalise } from './normalise';
import { sayReading as say } from './phrases';

export interface Token {
  readonly text: string;
  readonly offset: number;
}

/** Text that has a second plausible reading. */
export interface Doubt<Board> {
  readonly caseIndex: number;
  readonly remark: Located;
  readonly otherReading?: Board;
}

const TAB = 9;
const LINE_FEED = 10;
const SPACE = 32;
const ZERO = 48;
const NINE = 57;
const LONGEST_QUOTE = 24;
/** Locating costs a pass over the text, so a file full of doubts reports the first of them. */
const MOST_DOUBTS = 100;

const isGap = (code: number): boolean => code === SPACE || code === TAB;
const isBlank = (code: number): boolean => isGap(code) || code === LINE_FEED;

/**
 * The one reader of judge text. It takes files as people save them and remembers the first
 * thing that a judge's own file would not hold, so a single pass serves `solve` and `validate`.
 */
export class Reader<Board = unknown> {
  readonly text: string;
  offset = 0;
  caseIndex = 0;
  departure?: Located;
  readonly doubts: Doubt<Board>[] = [];

  constructor(saved: string) {
    const { text, firstUnusual } = normalise(saved);
    this.text = text;
    if (firstUnusual >= 0) this.tolerate(say('notAscii'), firstUnusual);
    if (/\r(?!\n)/.test(saved)) this.tolerate(say('lineEnds'), 0);
  }

  /** Skips to the next visible character, and tells whether there is none. */
  atEnd(): boolean {
    const { text } = this;
    let { offset } = this;
    while (offset < text.length && isBlank(text.charCodeAt(offset))) offset++;
    this.offset = offset;
    return offset >= text.length;
  }

  /** Consumes a match of a sticky pattern at the next visible character, if there is one. */
  take(pattern: RegExp): boolean {
    this.atEnd();
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return false;
    this.offset = pattern.lastIndex;
    return true;
  }

  /** The next run of visible characters. */
  word(what: Phrase): Token {
    const offset = this.startOf(what);
    const { text } = this;
    while (this.offset < text.length && !isBlank(text.charCodeAt(this.offset))) this.offset++;
    return { text: text.slice(offset, this.offset), offset };
  }

  /** The next visible character. */
  symbol(what: Phrase): Token {
    const offset = this.startOf(what);
    return { text: this.text[this.offset++], offset };
  }

  /** The next line that shows anything, with the spaces on its left but not those on its right. */
  line(what: Phrase): Token {
    const { text } = this;
    let offset = this.startOf(what);
    const lineEnd = text.indexOf('\n', offset);
    let end = (this.offset = lineEnd < 0 ? text.length : lineEnd);
    while (offset > 0 && isGap(text.charCodeAt(offset - 1))) offset--;
    while (isGap(text.charCodeAt(end - 1))) end--;
    return { text: text.slice(offset, end), offset };
  }

  integer(what: Phrase, least: number, most: number): number {
    return this.plainInteger(LINE_FEED, least, most) ?? this.anyInteger(what, least, most);
  }

  /** Like `integer`, but on the current line: a missing number must not shift the others. */
  integerOnLine(what: Phrase, least: number, most: number): number {
    const plain = this.plainInteger(SPACE, least, most);
    if (plain !== undefined) return plain;
    if (this.atLineEnd()) this.fail(say('lineEndsEarly', { what }), this.offset);
    return this.anyInteger(what, least, most);
  }

  /** Fails unless the rest of the line is empty. */
  endLine(): void {
    if (!this.atLineEnd()) this.unexpected(say('lineEnd'), this.word(say('lineEnd')));
  }

  /** The token in capitals; small letters are read, but are not the judge's. */
  upperCased({ text, offset }: Token): string {
    const small = text.search(/[a-z]/);
    if (small < 0) return text;
    const found = text[small];
    this.tolerate(say('letterCase', { found, wanted: found.toUpperCase() }), offset + small);
    return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
  }

  /** Notes something that reads clearly, but that the judge's own files would not hold. */
  tolerate(cause: Phrase, offset: number, length?: number): void {
    this.departure ??= locate(this.text, offset, cause, length);
  }

  /** Notes that the current case had to be guessed at, which the user is told. */
  doubt(cause: Phrase, offset: number, otherReading?: Board): void {
    this.tolerate(cause, offset);
    if (this.doubts.length === MOST_DOUBTS) return;
    const remark = locate(this.text, offset, cause);
    this.doubts.push({ caseIndex: this.caseIndex, remark, otherReading });
  }

  unexpected(what: Phrase, { text, offset }: Token): never {
    const isBinary = /[\0\ufffd]/.test(text);
    const cause = isBinary ? say('notText') : say('expected', { what, found: quote(text) });
    this.fail(cause, offset, text.length);
  }

  fail(cause: Phrase, offset: number, length?: number): never {
    // A fault in a token ends the understanding there; one in a whole case comes after reading it.
    const reach = length === undefined ? this.offset : offset;
    throw new ReadError(locate(this.text, offset, cause, length), reach);
  }

  private atLineEnd(): boolean {
    const { text } = this;
    while (this.offset < text.length && isGap(text.charCodeAt(this.offset))) this.offset++;
    return this.offset >= text.length || text.charCodeAt(this.offset) === LINE_FEED;
  }

  private startOf(what: Phrase): number {
    if (this.atEnd()) this.fail(say('endsEarly', { what }), this.text.trimEnd().length);
    return this.offset;
  }

  /** Reads a number as judges write it, after at most one `separator`, or else reads nothing. */
  private plainInteger(separator: number, least: number, most: number): number | undefined {
    const { text, offset } = this;
    const { length } = text;
    const start = offset < length && text.charCodeAt(offset) === separator ? offset + 1 : offset;
    let end = start;
    let value = 0;
    for (; end < length; end++) {
      const code = text.charCodeAt(end);
      if (code < ZERO || code > NINE) {
        if (isBlank(code)) break;
        return undefined;
      }
      if (value === 0 && end > start) return undefined;
      value = value * 10 + (code - ZERO);
    }
    if (end === start || value < least || value > most) return undefined;
    this.offset = end;
    return value;
  }

  private anyInteger(what: Phrase, least: number, most: number): number {
    this.startOf(what);
    return this.plainInteger(SPACE, least, most) ?? this.unusualInteger(what, least, most);
  }

  private unusualInteger(what: Phrase, least: number, most: number): number {
    const token = this.word(what);
    if (!/^[-+]?\d+$/.test(token.text)) this.unexpected(what, token);
    const value = Number(token.text) + 0; // "-0" is plain zero
    const found = quote(token.text);
    if (value < least || value > most) {
      this.fail(say('outOfRange', { what, least, most, found }), token.offset, token.text.length);
    }
    this.tolerate(say('oddNumber', { found }), token.offset, token.text.length);
    return value;
  }
}

/** The user's text, short and free of characters that a terminal would act on. */
export function quote(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replace(/\p{Cc}/gu, '\ufffd');
  return text.length > LONGEST_QUOTE ? `${shown}…` : shown;
}
