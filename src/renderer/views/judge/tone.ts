import type { VerdictKind } from '@core/judge/verdict';

const TONES: Partial<Record<VerdictKind, string>> = {
  accepted: 'good',
  presentationError: 'warn',
  notReached: 'soft',
};

/** The class that colours a verdict. */
export const toneOf = (kind: VerdictKind): string => TONES[kind] ?? 'bad';
