import type { Format } from '@core/format';
import type { PuzzleId } from '@core/puzzles/ids';

const sources = import.meta.glob<string>('./checkers/*.cpp', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** One self-contained C++ file, for the formats in which a case has several right answers. */
export function checkerSource(id: PuzzleId, format: Format): string | undefined {
  if (format.answer.kind !== 'path' || format.answer.accepts === 'first') return undefined;
  return [
    `// Checker for ${format.judge}, written by Searchlight.`,
    `const bool COUNT_FIRST = ${format.framing.kind === 'counted'};`,
    `const bool EMPTY_LINE_BETWEEN = ${format.emptyLine !== undefined};\n`,
    sources['./checkers/common.cpp'],
    sources[`./checkers/${id}.cpp`],
  ].join('\n');
}
