import type { Trial } from '@core/judge/reports';
import { describeVerdict } from '@core/judge/verdict';
import { useSuite } from '../../stores/suite';
import { sentence, words } from '../../words';
import type { Entrant } from './entrants';
import { say } from './phrases';

/** Opens a failure as one test of the suite, and tells whether the suite lacked it. */
export function adoptFailure(entrant: Entrant, failure: Trial): boolean {
  const suite = useSuite();
  const { boards, culprit, verdicts, milliseconds } = failure;
  const wanted = JSON.stringify(boards);
  const known = suite.suite.tests.find(
    ({ cases }) =>
      cases.length === boards.length && JSON.stringify(cases.map(({ board }) => board)) === wanted,
  );

  const name = words(say('counterexample', { name: entrant.name }));
  const note = sentence(describeVerdict(failure.verdict));
  const cases = boards.map((board, index) =>
    index === culprit
      ? { board, name, note }
      : { board, name: index < culprit ? words(say('leadsUp')) : undefined },
  );
  const items = known?.cases ?? suite.addTests([{ name: words(say('stressTest')), cases }]);
  items.forEach(({ id, board }, index) => {
    const report = { ...verdicts[index], milliseconds };
    entrant.results.set(id, { board, report, transcript: failure });
  });
  suite.select(items[culprit].id);
  return !known;
}
