import { pickAndOpen } from '../session/opening';
import { copyJudgeText, exportFiles, save } from '../session/saving';
import { useLayout } from '../stores/layout';
import { useSolution } from '../stores/solution';
import { useSuite } from '../stores/suite';
import { VIEWS } from '../views/catalog';
import { bindCommands } from './bindings';

/** The commands for the open suite as a whole. */
export function bindSuiteCommands(): void {
  const suite = useSuite();
  const layout = useLayout();
  const solution = useSolution();
  const enabled = (): boolean => !!suite.current;

  bindCommands({
    importFiles: () => pickAndOpen('files', { adds: true }),
    importFolder: () => pickAndOpen('folder', { adds: true }),
    save: () => save(),
    saveAs: () => save({ asNew: true }),
    exportFiles: { enabled, run: exportFiles },
    exportForHost: { enabled, run: () => (layout.dialog = 'hostExport') },
    copyInput: { enabled, run: () => copyJudgeText('input', 'case') },
    copyOutput: { enabled, run: () => copyJudgeText('output', 'case') },
    copyTestInput: { enabled, run: () => copyJudgeText('input', 'test') },
    copyTestOutput: { enabled, run: () => copyJudgeText('output', 'test') },
    undo: { enabled: () => suite.canUndo, run: suite.undo },
    redo: { enabled: () => suite.canRedo, run: suite.redo },
    cancelSolving: solution.cancel,
    hideAnswers: {
      checked: () => layout.hidesAnswers,
      run: () => (layout.hidesAnswers = !layout.hidesAnswers),
    },
    about: () => (layout.dialog = 'about'),
    generate: () => (layout.dialog = 'generate'),
  });
  for (const { id } of VIEWS) {
    bindCommands({
      [`view-${id}`]: { checked: () => layout.viewId === id, run: () => (layout.viewId = id) },
    });
  }
}
