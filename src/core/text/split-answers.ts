import type { Format } from '../format';
import { normalise } from './normalise';

/** The answer lines of an output file, without its headings and the empty lines between cases. */
export function splitAnswers(format: Format, output: string, caseCount: number): string[] {
  const lines = normalise(output)
    .text.split('\n')
    .map((line) => line.trim());
  const answers: string[] = [];
  for (const line of lines)
    if (line !== '' && line !== format.heading?.(answers.length + 1)) answers.push(line);
  if (answers.length >= caseCount || format.heading) return answers;

  // An empty line can itself be an answer: the path of a board that starts solved.
  const step = format.emptyLine ? 2 : 1;
  const byPosition = lines.filter((_, index) => index % step === 0);
  return byPosition.slice(caseCount).some(Boolean) ? answers : byPosition.slice(0, caseCount);
}
