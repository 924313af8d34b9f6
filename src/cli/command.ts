import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { PUZZLE_IDS } from '@core/puzzles/ids';

/** Each file in `commands` is one command, and has its name. */
export interface CommandModule {
  register(program: Command): void;
}

/** Commands set `process.exitCode`; a thrown `Refusal` is printed and gives `badInput`. */
export const EXIT = { done: 0, negative: 1, badInput: 2, limit: 3 } as const;

export const puzzleArgument = (): Argument =>
  new Argument('<id>', 'the puzzle').choices(PUZZLE_IDS);

export const fileArgument = (): Argument =>
  new Argument('[file]', 'a judge file, suite, folder or zip (default: standard input)');

export const formatOption = (): Option =>
  new Option('--format <name>', 'the judge whose format the cases are in (see "list")');

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value < Infinity))
    throw new InvalidArgumentError('It must be a number above 0.');
  return value;
}

export function integerFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export const seedOption = (): Option =>
  new Option('--seed <n>', 'the same seed gives the same cases').argParser(
    integerFrom(0, 2 ** 32 - 1),
  );
