import type { Phrase } from '../locales/phrase';
import { say } from './verdict';

const HABITS = [
  { pattern: /\bfreopen\s*\(/, code: 'usesFreopen' },
  { pattern: /\bsystem\s*\(\s*"pause"/i, code: 'usesPause' },
] as const;

/** Comments, and what judges leave out by defining ONLINE_JUDGE or by not defining LOCAL. */
const NOT_COMPILED =
  /\/\/.*|\/\*[^]*?\*\/|#\s*(?:ifndef\s+ONLINE_JUDGE|ifdef\s+(?:LOCAL|DEBUG))[^]*?#\s*(?:else|endif)/g;

/** Points out lines that help on one's own machine and fail on a judge. */
export function sourceHints(source: string): Phrase[] {
  const lines = source.replace(NOT_COMPILED, (text) => text.replace(/[^\n]/g, '')).split('\n');
  return HABITS.flatMap(({ pattern, code }) => {
    const index = lines.findIndex((line) => pattern.test(line));
    return index < 0 ? [] : [say(code, { line: index + 1 })];
  });
}
