import { MOST_RECENT } from '@core/protocol/bridge';
import type { Preferences } from '@core/protocol/shell';
import { api } from '../api';
import { openPuzzle, openRecent, pickAndOpen } from '../session/opening';
import { useRecent } from '../session/recent';
import { useRecovery } from '../session/recovery';
import { useLayout } from '../stores/layout';
import { usePreferences } from '../stores/preferences';
import { useSuite } from '../stores/suite';
import { bindCommands, type Binding } from './bindings';

/** The commands that work with or without an open suite. */
export function bindAppCommands(): void {
  const suite = useSuite();
  const layout = useLayout();
  const preferences = usePreferences();
  const recent = useRecent();
  const enabled = (): boolean => suite.isOpen;

  function choosing<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): Binding {
    return {
      run: () => preferences.set({ [name]: value }),
      checked: () => preferences.values[name] === value,
    };
  }

  bindCommands({
    startPage: { enabled, run: () => useRecovery().switchTo() },
    newSuite: { enabled, run: () => openPuzzle(suite.puzzle.id, { withExamples: false }) },
    open: () => pickAndOpen('files'),
    openFolder: () => pickAndOpen('folder'),
    quit: async () => (await useRecovery().secure()) && api.shell('close', undefined),
    palette: () => (layout.dialog = 'palette'),
    shortcuts: () => (layout.dialog = 'shortcuts'),
    themeSystem: choosing('theme', 'system'),
    themeLight: choosing('theme', 'light'),
    themeDark: choosing('theme', 'dark'),
    languageSystem: choosing('language', 'system'),
    languageEnglish: choosing('language', 'en'),
    languageChinese: choosing('language', 'zh-CN'),
    largeTables: {
      ...choosing('tableSize', 'large'),
      run: () =>
        preferences.set({
          tableSize: preferences.values.tableSize === 'large' ? 'default' : 'large',
        }),
    },
  });
  for (let index = 0; index < MOST_RECENT; index++) {
    bindCommands({ [`recent-${index}`]: () => openRecent(recent.files[index]) });
  }
}
