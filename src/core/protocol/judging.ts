import * as z from 'zod/mini';
import type { Evidence } from '../judge/evidence';
import { PROGRAM_LANGUAGES, type ProgramLanguage } from '../judge/languages';
import {
  EXPORT_TARGETS,
  type CaseReport,
  type StressReport,
  type Transcript,
} from '../judge/reports';
import type { Verdict } from '../judge/verdict';
import type { Phrase } from '../locales/phrase';
import type { Ticket } from './bridge';
import { call, checkingBoard, nothing, oneBoard, puzzleId } from './call';

/** A program that the user chose. Its path or text stays in the main process. */
export interface ChosenProgram {
  readonly ticket: Ticket;
  /** Empty for pasted source. */
  readonly name: string;
  /** Left out for an executable. */
  readonly language?: ProgramLanguage;
}

export interface Built {
  /** The compiler's messages, where nothing could be run. */
  readonly compileError?: string;
  readonly hints: readonly Phrase[];
}

/** The reports on one run; `start` counts cases through the whole suite. */
export interface JudgedRun {
  readonly start: number;
  readonly reports: readonly CaseReport[];
  readonly transcript: Transcript;
}

export interface ToolSetting {
  readonly language: ProgramLanguage;
  /** The user's own; empty for the usual one. */
  readonly command: string;
  /** Where the compiler is, if it is installed. */
  readonly found?: string;
}

const language = z.enum(PROGRAM_LANGUAGES);
export const toolCommandsShape = z.partialRecord(language, z.string());

const program = z.string();
const suiteJson = z.string();
const seconds = z.number().check(z.positive());
const running = { program, sanitize: z.boolean(), timeLimit: z.optional(seconds) };

export const calls = {
  pickPrograms: call(nothing).returns<ChosenProgram[]>(),
  /** Takes the source files among those that were dropped. */
  takeDropped: call(z.string()).returns<ChosenProgram[]>(),
  takePasted: call(z.object({ text: z.string(), language })).returns<ChosenProgram>(),
  /** Sends a batch each time that the program's file is saved, until it is cancelled. */
  watch: call(program).returns<undefined, 'saved'>(),

  tools: call(nothing).returns<ToolSetting[]>(),
  setCommands: call(toolCommandsShape).returns(),
  hasSanitizers: call(language).returns<boolean>(),

  run: call(z.object({ ...running, suiteJson })).returns<Built, JudgedRun>(),
  /** The last batch is the outcome. */
  stress: call(z.object({ ...running, puzzle: puzzleId, format: z.string(), seconds })).returns<
    Built,
    StressReport
  >(),
  /** Judges a pasted output for all the cases as one file. */
  check: call(z.object({ suiteJson, output: z.string() })).returns<{
    verdicts: Verdict[];
    transcript: Transcript;
  }>(),
  evidence: call(
    checkingBoard(z.object({ ...oneBoard, format: z.string(), printed: z.optional(z.string()) })),
  ).returns<Evidence>(),

  /** Asks where to write; returns how many tests it wrote. */
  export: call(z.object({ suiteJson, target: z.enum(EXPORT_TARGETS) })).returns<number>(),
};
