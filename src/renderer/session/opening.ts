import type { Phrase } from '@core/locales/phrase';
import type { Ticket } from '@core/protocol/bridge';
import type { Candidate, JudgeChoice, Opened, RecentFile } from '@core/protocol/files';
import { about, formatOf, judgeOf } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { slotOf, updateCase } from '@core/suite/arrange';
import type { OpenCase } from '@core/suite/journal';
import { casesOf, type Suite } from '@core/suite/suite';
import { api } from '../api';
import { puzzleOf, viewOf } from '../boards/catalog';
import { startScene } from '../boards/scenes';
import { useNotices } from '../stores/notices';
import { useQuestions } from '../stores/questions';
import { useSuite } from '../stores/suite';
import { words } from '../words';
import { whileBusy } from './busy';
import { say } from './phrases';
import { useRecovery } from './recovery';

type Source = { ticket: Ticket } | { text: string };

interface Intent {
  /** Add the cases to the open suite where they are its puzzle's, instead of opening them alone. */
  readonly adds?: boolean;
  readonly forced?: JudgeChoice;
  /** The other readings that were on offer before the user forced one. */
  readonly candidates?: readonly Candidate[];
}

const judgeFor = ({ puzzle, format }: Candidate): Phrase =>
  judgeOf(formatOf(puzzleOf(puzzle), format));

function askWhichReading(candidates: readonly Candidate[]): Promise<Candidate | undefined> {
  const options = candidates.map((candidate) => ({
    value: candidate,
    label: about(candidate.puzzle, 'name'),
    detail: say('readingDetail', { judge: judgeFor(candidate), count: candidate.count }),
    picture: {
      view: viewOf(candidate.puzzle),
      scene: startScene(puzzleOf(candidate.puzzle), candidate.firstBoard, 'picture'),
    },
  }));
  return useQuestions().ask({ title: say('whichPuzzle'), text: say('whichPuzzleText'), options });
}

function showRemarks({ doubts, remarks }: Opened, cases: readonly OpenCase[]): void {
  const suite = useSuite();
  const notices = useNotices();
  for (const text of remarks) notices.show({ tone: 'warn', text, isAboutSuite: true });
  for (const { caseIndex, remark, otherReading } of doubts.slice(0, 2)) {
    const item = cases[caseIndex];
    function useOther(): void {
      const slot = slotOf(suite.suite, item.id);
      if (slot)
        suite.change(updateCase(suite.suite, slot, { board: otherReading }), { select: [item] });
    }
    const choices =
      otherReading === undefined ? [] : [{ label: say('useOtherReading'), run: useOther }];
    notices.show({ tone: 'warn', text: remark, choices, isAboutSuite: true });
  }
}

function showReading(
  source: Source,
  [chosen]: readonly Candidate[],
  all: readonly Candidate[],
  wasAdded: boolean,
): void {
  const suite = useSuite();
  const after = suite.suite;
  const choices = all
    .filter(({ puzzle }) => puzzle !== chosen.puzzle)
    .map((other) => ({
      label: say('readAs', { puzzle: about(other.puzzle, 'name') }),
      run() {
        if (wasAdded && suite.suite === after) suite.undo();
        return openSource(source, {
          forced: { puzzle: other.puzzle, format: other.format },
          candidates: all,
        });
      },
    }));
  const text = say('wasRead', {
    puzzle: about(chosen.puzzle, 'name'),
    judge: judgeFor(chosen),
    count: chosen.count,
  });
  useNotices().show({ tone: 'plain', text, choices, isAboutSuite: true });
}

/** Reads files or text. Whatever goes wrong, the open suite stays as it was. */
export async function openSource(source: Source, intent: Intent = {}): Promise<void> {
  const suite = useSuite();
  const preferred = suite.isOpen
    ? { puzzle: suite.suite.puzzle, format: suite.suite.format }
    : undefined;
  const opened = await whileBusy({ doing: say('reading'), failed: say('cannotOpen') }, (signal) =>
    api.files('read', { source, preferred, forced: intent.forced }, { key: 'read', signal }),
  );
  if (!opened) return;
  const candidates = intent.candidates ?? opened.candidates;
  if (opened.suiteJson === undefined) {
    const chosen = await askWhichReading(candidates);
    const forced = chosen && { puzzle: chosen.puzzle, format: chosen.format };
    return forced && openSource(source, { ...intent, forced, candidates });
  }

  const read = JSON.parse(opened.suiteJson) as Suite;
  const isAdded = !!intent.adds && suite.isOpen && read.puzzle === suite.suite.puzzle;
  let cases: readonly OpenCase[];
  if (isAdded)
    cases = 'text' in source ? suite.addCases(casesOf(read)) : suite.addTests(read.tests);
  else if (await useRecovery().switchTo(read, { title: opened.title, file: opened.file }))
    cases = suite.cases;
  else return;
  if (opened.candidates.length > 0) showReading(source, opened.candidates, candidates, isAdded);
  showRemarks(opened, cases);
}

export const openRecent = ({ ticket, puzzle }: RecentFile): Promise<void> =>
  openSource({ ticket }, { forced: { puzzle } });

export async function pickAndOpen(what: 'files' | 'folder', intent?: Intent): Promise<void> {
  const ticket = await api.files('pick', what);
  if (ticket) await openSource({ ticket }, intent);
}

/** Starts an unsaved suite of a puzzle's examples, or of one fresh case. */
export async function openPuzzle(id: PuzzleId, { withExamples = true } = {}): Promise<void> {
  const puzzle = puzzleOf(id);
  const cases = withExamples
    ? puzzle
        .examples()
        .map(({ name, note, board }) => ({ name: words(name), note: words(note), board }))
    : [{ board: puzzle.starter }];
  await useRecovery().switchTo({
    puzzle: id,
    format: puzzle.formats[0].name,
    tests: [{ name: '', cases }],
  });
}
