import { casesPerFile, type Format } from '../format';
import { Refusal, type Phrase } from '../locales/phrase';
import type { Answer } from '../outcome';
import { sayReading as say } from './phrases';

/** The cases as one stream that `readCases` reads back, however many they are. */
export function writeCases<Board>(format: Format<Board>, boards: readonly Board[]): string {
  const { framing } = format;
  const gap = framing.kind === 'counted' && framing.spaced ? '\n' : '';
  const body = boards.map((board) => gap + format.write(board)).join('');
  if (framing.kind === 'counted') return `${boards.length}\n${body}`;
  return framing.kind === 'terminated' ? `${body}0 0\n` : body;
}

/** Refuses, by name, the first case that the format's text cannot express. */
export function ensureHeld<Board>(
  format: Format<Board>,
  boards: readonly Board[],
  nameOf: (index: number) => Phrase | string = (index) => say('caseNumber', { number: index + 1 }),
): void {
  boards.forEach((board, index) => {
    const cause = format.cannotHold?.(board, boards[0]);
    if (!cause) return;
    throw new Refusal(say('cannotHold', { name: nameOf(index), format: format.name, cause }));
  });
}

/** Cuts a run of cases into as many files as the judge needs for them. */
export function splitForJudge<Item>(format: Format, items: readonly Item[]): Item[][] {
  const size = Math.min(casesPerFile(format), items.length);
  const files: Item[][] = [];
  for (let start = 0; start < items.length; start += size)
    files.push(items.slice(start, start + size));
  return files;
}

export function needsMoves(format: Format): boolean {
  return format.answer.kind === 'path';
}

/** The line that answers one case, without heading or line feed. */
export function answerLine<Board>(format: Format<Board>, board: Board, answer: Answer): string {
  const style = format.answer;
  if (answer.kind === 'unsolvable') {
    if (style.none === undefined) throw new Error(`${format.name} has no answer for "unsolvable"`);
    return style.none;
  }
  if (style.kind === 'count') return String(answer.cost[0]);
  if (style.kind === 'verdict') return style.yes;
  if (!answer.moves) throw new Error(`${format.name} prints moves, but none were asked for`);
  return style.write(board, answer.moves);
}

/** All that the judge expects for the case at `index` of a file. */
export function frameAnswer(format: Format, line: string, index: number): string {
  const before = format.emptyLine === 'between' && index > 0 ? '\n' : '';
  const heading = format.heading ? `${format.heading(index + 1)}\n` : '';
  return `${before}${heading}${line}${format.emptyLine === 'after-each' ? '\n\n' : '\n'}`;
}
