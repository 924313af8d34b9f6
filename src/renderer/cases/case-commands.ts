import { phrases } from '@core/locales/phrase';
import type { texts } from '@core/locales/window/cases';
import { compareCosts, type Cost } from '@core/puzzle';
import {
  groupCases,
  moveCases,
  removeCases,
  repeatedCases,
  slotBeside,
  sortCases,
} from '@core/suite/arrange';
import type { OpenCase } from '@core/suite/journal';
import { bindCommands } from '../commands/bindings';
import { useAnswers } from '../stores/answers';
import { useNotices } from '../stores/notices';
import { useSuite } from '../stores/suite';

const say = phrases<typeof texts>('window/cases');

/** After every solved case come the unsolvable ones, and then those with no answer. */
const [UNSOLVABLE_RANK, UNKNOWN_RANK]: Cost[] = [
  [Number.MAX_SAFE_INTEGER - 1],
  [Number.MAX_SAFE_INTEGER],
];

export function bindCaseCommands(): void {
  const suite = useSuite();
  const answers = useAnswers();
  const notices = useNotices();
  const enabled = (): boolean => !!suite.current;
  const isSelected = ({ id }: OpenCase): boolean => suite.selected.has(id);

  function remove(): void {
    const { cases, currentIndex } = suite;
    const stays = (item: OpenCase): boolean => !isSelected(item);
    const next = cases.slice(currentIndex).find(stays) ?? cases.findLast(stays);
    suite.change(removeCases(suite.suite, suite.selected), { select: next ? [next] : [] });
  }

  function shift(step: 1 | -1): void {
    const slot = slotBeside(suite.suite, suite.selected, step);
    if (slot) suite.change(moveCases(suite.suite, suite.selected, slot));
  }

  function sortBy(rankOf: (board: unknown) => Cost): void {
    const ranks = new Map(suite.cases.map((item) => [item, rankOf(item.board)]));
    suite.change(
      sortCases(suite.suite, (a, b) => compareCosts(ranks.get(a) as Cost, ranks.get(b) as Cost)),
    );
  }

  function answerRank(board: unknown): Cost {
    const outcome = answers.outcomeOf(board);
    if (outcome?.kind === 'solved') return outcome.cost;
    return outcome?.kind === 'unsolvable' ? UNSOLVABLE_RANK : UNKNOWN_RANK;
  }

  function findDuplicates(): void {
    const repeats = repeatedCases(suite.cases, (board) => suite.puzzle.formats[0].write(board));
    if (repeats.length > 0)
      suite.select(
        repeats[0].id,
        repeats.map(({ id }) => id),
      );
    notices.tell(
      repeats.length > 0 ? say('duplicates', { count: repeats.length }) : say('noDuplicates'),
    );
  }

  const stepTo = (step: number) => (): void =>
    suite.select((suite.cases[suite.currentIndex + step] ?? suite.current)?.id);

  bindCommands({
    newCase: () => suite.addCases([{ board: suite.puzzle.starter }]),
    duplicate: { enabled, run: () => suite.addCases(suite.cases.filter(isSelected)) },
    delete: { enabled, run: remove },
    previousCase: { enabled, run: stepTo(-1) },
    nextCase: { enabled, run: stepTo(1) },
    selectAll: {
      enabled,
      run: () =>
        suite.select(
          suite.current?.id,
          suite.cases.map(({ id }) => id),
        ),
    },
    moveUp: { enabled, run: () => shift(-1) },
    moveDown: { enabled, run: () => shift(1) },
    group: { enabled, run: () => suite.change(groupCases(suite.suite, suite.selected)) },
    sortByAnswer: { enabled: () => enabled() && !answers.isFilling, run: () => sortBy(answerRank) },
    sortBySize: { enabled, run: () => sortBy((board) => [suite.puzzle.size(board)]) },
    findDuplicates: { enabled, run: findDuplicates },
  });
}
