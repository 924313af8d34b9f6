import type { Launch } from '@core/protocol/bridge';
import { PUZZLE_IDS } from '@core/puzzles/ids';
import { api } from '../api';
import { onMainEvent } from '../bridge';
import { runCommand } from '../commands/bindings';
import { useNotices } from '../stores/notices';
import { usePreferences } from '../stores/preferences';
import { useSuite } from '../stores/suite';
import { openPuzzle, openSource } from './opening';
import { say } from './phrases';
import { useRecovery } from './recovery';

/** Long enough for a small file to open before the first frame, so the start page never flashes. */
const MILLISECONDS_TO_WAIT_FOR_LAUNCH = 500;

async function follow({ ticket, puzzle: named }: Launch): Promise<void> {
  const puzzle = PUZZLE_IDS.find((id) => id === named);
  if (named && !puzzle)
    useNotices().show({ tone: 'bad', text: say('unknownPuzzle', { name: named }) });
  if (ticket) await openSource({ ticket }, { forced: puzzle && { puzzle } });
  else if (puzzle) await openPuzzle(puzzle);
}

async function resume(launch: Launch): Promise<void> {
  const recovery = useRecovery();
  const notices = useNotices();
  await follow(launch);
  const work = (await api.recovery('list', undefined)).find(({ wasOpen }) => wasOpen);
  if (!work) return;
  if (useSuite().isOpen) {
    const choices = [{ label: say('goBack'), run: () => recovery.restore(work.journal) }];
    notices.show({ tone: 'plain', text: say('setAside'), choices, isAboutSuite: true });
  } else {
    await recovery.restore(work.journal);
    if (useSuite().isOpen) notices.tell(say('restored'));
  }
}

/** Takes the preferences, and opens what the launch asks for or what was left unsaved. */
export async function startSession(): Promise<void> {
  onMainEvent(async (event) => {
    if (event.type === 'command') runCommand(event.command);
    if (event.type === 'launch') await follow(event.launch);
    if (event.type === 'closing' && (await useRecovery().secure()))
      await api.shell('close', undefined);
  });
  const { preferences, systemLocale, launch } = await api.shell('start', undefined);
  Object.assign(usePreferences(), { values: preferences, systemLocale });
  await Promise.race([
    resume(launch),
    new Promise((resolve) => setTimeout(resolve, MILLISECONDS_TO_WAIT_FOR_LAUNCH)),
  ]);
}
