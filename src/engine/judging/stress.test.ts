import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { totalSize } from '@core/judge/shrink';
import { readCases } from '@core/text/read-cases';
import { stress } from './stress';
import { contestFor, english, faultyProgram } from './testing/contests';

/** For each faulty program: what is said of it, and the most that its shrunk failure may measure. */
const FAULTS = {
  'knights-journey': { says: /a valid tour, but not the first/ },
  'catch-that-cow': { says: /there is a solution|suffice/, input: /^\d+ (100000|9999\d)\n$/ },
  'prime-path': { says: /at least/ },
  'pushing-boxes': { says: /pushes where/, size: 36 },
  'dearboys-puzzle': { says: /says no, but/, size: 16 },
  eight: { says: /move|ends after/, format: 'hdu-1043', cases: 2 },
  minefield: { says: /says 0, but there is no solution/, size: 16 },
  'plane-landing': { says: /says NO, but/, size: 3 },
  'card-swap': { says: /at least/ },
  'frog-cups': { says: /suffice/, size: 4 },
  'nine-grid': { says: /still running/, seconds: 0.4 },
};

const C = (text) => ({ language: 'c', text });
const mended = (id, fault, cure) => C(readFileSync(faultyProgram(id), 'utf8').replace(fault, cure));

describe('stress', () => {
  it.each(Object.keys(FAULTS))('catches and shrinks a typical mistake in %s', async (id) => {
    const { says, size = Infinity, cases = 1, input = /./, ...options } = FAULTS[id];
    const contest = await contestFor(id, { path: faultyProgram(id) }, options);
    const { puzzle, format } = contest.reference;
    const { failure } = await stress(contest, { seed: 1, seconds: 50 });
    expect(english(failure.verdict.explanation)).toMatch(says);
    expect(failure.boards).toHaveLength(cases);
    expect(failure.input).toMatch(input);
    expect(totalSize(puzzle, failure.boards)).toBeLessThanOrEqual(size);
    expect(readCases(puzzle, format, failure.input, { judging: true }).departure).toBeUndefined();
  });

  /** Stops the hunt after so many cases, however fast the machine is. */
  function stressFor(contest, cases) {
    const stop = new AbortController();
    const onProgress = ({ casesTried }) => casesTried >= cases && stop.abort();
    return stress(contest, { seed: 2, seconds: 50, signal: stop.signal, onProgress });
  }

  it.each([
    ['minefield', 'steps[goal]);', 'steps[goal] ? steps[goal] : -1);'],
    ['frog-cups', 'empty - 2; from <= empty + 2', 'empty - 3; from <= empty + 3'],
    ['prime-path', 'next < 2', 'next < 1000'],
  ])('finds nothing once %s is mended, and counts the cases', async (id, fault, cure) => {
    const report = await stressFor(await contestFor(id, mended(id, fault, cure)), 100);
    expect(report.failure).toBeUndefined();
    expect(report.casesTried).toBeGreaterThanOrEqual(100);
  });

  it('does not blame a program that is slow only over many cases', async () => {
    const source = mended('prime-path', 'next < 2', 'next < 1000');
    source.text = source.text.replace('int tail = 0;', 'int tail = 0; while (count > 50);');
    const report = await stressFor(await contestFor('prime-path', source, { seconds: 0.5 }), 200);
    expect(report.failure).toBeUndefined();
  });

  it('gives the same failure for the same seed', async () => {
    const contest = await contestFor('card-swap', { path: faultyProgram('card-swap') });
    const firstInput = async () => {
      let input;
      const onProgress = ({ failure }) => (input ??= failure?.input);
      await stress(contest, { seed: 7, seconds: 50, onProgress });
      return input;
    };
    expect(await firstInput()).toBe(await firstInput());
  });
});
