import { say, type RunFault } from '@core/judge/verdict';
import type { Phrase } from '@core/locales/phrase';
import type { Limits } from '../programs/run-process';

/** Signals, and the exit statuses that Windows gives for the same accidents. */
const CRASHES: Record<string, 'badAccess' | 'badDivision' | 'aborted' | undefined> = {
  SIGSEGV: 'badAccess',
  SIGBUS: 'badAccess',
  '0xC0000005': 'badAccess',
  '0xC00000FD': 'badAccess',
  SIGFPE: 'badDivision',
  '0xC0000094': 'badDivision',
  SIGABRT: 'aborted',
  '0xC0000409': 'aborted',
};
const LARGEST_PLAIN_STATUS = 255;

export function describeFault(fault: RunFault, ending: number | string, limits: Limits): Phrase {
  switch (fault) {
    case 'timeLimit':
      return say('stillRunning', { seconds: Math.round(limits.milliseconds) / 1000 });
    case 'outputLimit':
      return say('printsTooMuch', { kibibytes: Math.floor(limits.outputBytes / 1024) });
    case 'memoryLimit':
      return say('usesTooMuch', { mebibytes: limits.memoryBytes / 2 ** 20 });
    case 'runtimeError': {
      const isCode = typeof ending === 'number' && ending > LARGEST_PLAIN_STATUS;
      const status = isCode ? `0x${ending.toString(16).toUpperCase()}` : String(ending);
      return say(CRASHES[status] ?? 'exitStatus', { status });
    }
  }
}
