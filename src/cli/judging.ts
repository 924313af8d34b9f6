import { Argument, Option } from 'commander';
import type { Format } from '@core/format';
import { languageOfFile } from '@core/judge/languages';
import { say as sayVerdict } from '@core/judge/verdict';
import type { texts } from '@core/locales/judge/commands';
import { phrases, type Phrase } from '@core/locales/phrase';
import type { Puzzle } from '@core/puzzle';
import { isUnsettled, Reference } from '@engine/judging/reference';
import { contestOf, type Contest } from '@engine/judging/trial';
import { CompileError } from '@engine/programs/languages';
import { buildProgram } from '@engine/programs/program';
import { EXIT, positiveNumber } from './command';
import { print, tell, words } from './terminal';
import { withPool } from './workers';

// What the commands that judge have in common.

export const say = phrases<typeof texts>('judge/commands');

export interface ProgramOptions {
  format?: string;
  timeLimit?: number;
  sanitize?: boolean;
  compiler?: string;
}

export const programArgument = (): Argument =>
  new Argument('<program>', 'a C, C++, Python, Java or JavaScript source, or an executable');

export const timeLimitOption = (): Option =>
  new Option('--time-limit <seconds>', 'for each run (default: the judge’s)').argParser(
    positiveNumber,
  );

export const sanitizeOption = (): Option =>
  new Option('--sanitize', 'compile C and C++ with checks for overruns and overflow');

export const compilerOption = (): Option =>
  new Option('--compiler <command>', 'the compiler or interpreter, with its options');

/** The exit statuses by which shells know these signals. */
const INTERRUPTIONS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

export async function printLine(phrase: Phrase): Promise<void> {
  print(`${await words(phrase)}\n`);
}

/** A program's own text, free of characters that a terminal would act on. */
export function harmless(text: string): string {
  return text.replace(/\r/g, '').replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

export function withReference(
  puzzle: Puzzle,
  format: Format,
  work: (reference: Reference) => Promise<void>,
): Promise<void> {
  return withPool((pool) => work(new Reference(pool, puzzle, format))).catch((error: unknown) => {
    if (!isUnsettled(error)) throw error;
    process.exitCode = EXIT.limit;
    return tell(error.phrase);
  });
}

/** Compiles the program and lends it to `work`, which tells whether the program passed. */
export async function withContest(
  reference: Reference,
  path: string,
  { timeLimit, sanitize, compiler }: ProgramOptions,
  work: (contest: Contest) => Promise<boolean>,
): Promise<void> {
  // Exiting ends the program's processes; a signal left unhandled would not.
  for (const [name, status] of Object.entries(INTERRUPTIONS)) {
    process.on(name, () => process.exit(status));
  }
  reference.pool.warmUp();
  const language = languageOfFile(path);
  const commands = language && { [language]: compiler };
  try {
    const program = await buildProgram({ path }, { sanitize, commands });
    if (await work(contestOf(reference, program, timeLimit)).finally(program.dispose)) return;
    for (const hint of program.hints) await printLine(hint);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    await printLine(sayVerdict('compileError'));
    print(harmless(error.message));
  }
  process.exitCode = EXIT.negative;
}
