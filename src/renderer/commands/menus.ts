import { useEventListener, watchDebounced } from '@vueuse/core';
import { computed } from 'vue';
import type { MenuEntry, MenuModel } from '@core/protocol/shell';
import { api } from '../api';
import { useRecent } from '../session/recent';
import { words } from '../words';
import { isChecked, isEnabled, runCommand } from './bindings';
import { MENUS, type Command, type MenuName } from './command';
import { belongsToControl, shortcutOf } from './keys';
import { COMMANDS, sayCommand } from './table';

/** A menu's commands in their groups. */
export function groupsOf(menu: MenuName): Command[][] {
  const commands = COMMANDS.filter((command) => command.menu === menu);
  const groups = [...new Set(commands.map(({ group }) => group))].sort((a, b) => a - b);
  return groups.map((group) => commands.filter((command) => command.group === group));
}

function entryOf({ id, label, shortcuts }: Command): MenuEntry {
  return {
    command: id,
    label: words(label),
    shortcut: shortcuts?.[0],
    enabled: isEnabled(id),
    checked: isChecked(id),
  };
}

/** Keeps the system's menu bar in step with the command table. */
export function driveMenuBar(): void {
  const recent = useRecent();
  const menus = computed(() =>
    MENUS.map((menu): MenuModel => {
      const groups: MenuModel['groups'] = groupsOf(menu).map((group) => group.map(entryOf));
      const entries = recent.files.map(({ name }, index) => ({
        command: `recent-${index}`,
        label: name,
        enabled: true,
      }));
      if (menu === 'file') groups[0].push({ label: words(sayCommand('openRecent')), entries });
      return { label: words(sayCommand(`menu_${menu}`)), groups };
    }),
  );
  const send = (): Promise<void> => api.shell('setMenus', menus.value);
  void send();
  // After the update, when the views of a suite that has closed have taken their commands away.
  watchDebounced(() => JSON.stringify(menus.value), send, { debounce: 150, flush: 'post' });
}

export function listenForShortcuts(): void {
  useEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event);
    if (
      event.defaultPrevented ||
      belongsToControl(event, shortcut) ||
      document.querySelector('dialog[open]')
    )
      return;
    const command = COMMANDS.find(
      ({ id, shortcuts }) => shortcuts?.includes(shortcut) && isEnabled(id),
    );
    if (!command) return;
    event.preventDefault();
    void runCommand(command.id);
  });
}
