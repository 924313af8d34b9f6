import { clipboard, Menu, nativeTheme, type MenuItemConstructorOptions } from 'electron';
import { calls, type MenuEntry, type MenuModel } from '@core/protocol/shell';
import { defineFeature } from '../feature';
import { systemLocale } from '../settings';
import type { Workbench } from '../workbench';

/** On macOS these keys work in text fields only if a menu has their roles. */
const MAC_MENUS: MenuItemConstructorOptions[] = [{ role: 'appMenu' }];
const MAC_TEXT_KEYS = (['cut', 'copy', 'paste'] as const).map((role) => ({ role, visible: false }));

function toMenuBar(menus: MenuModel[], workbench: Workbench): Menu {
  const isMac = process.platform === 'darwin';
  const toItem = ({
    command,
    label,
    shortcut,
    enabled,
    checked,
  }: MenuEntry): MenuItemConstructorOptions => ({
    id: command,
    label: label.replaceAll('&', '&&'),
    enabled,
    checked,
    type: checked === undefined ? 'normal' : 'checkbox',
    // The page handles the keys, since it knows where the focus is; the menu only shows them.
    accelerator:
      isMac && !shortcut?.startsWith('Mod') ? undefined : shortcut?.replace('Mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    click: () => workbench.send({ type: 'command', command }),
  });
  const template = menus.map(({ label, groups }): MenuItemConstructorOptions => {
    const items = groups.flatMap((group): MenuItemConstructorOptions[] => [
      { type: 'separator' },
      ...group.map((entry) =>
        'entries' in entry
          ? {
              label: entry.label,
              enabled: entry.entries.length > 0,
              submenu: entry.entries.map(toItem),
            }
          : toItem(entry),
      ),
    ]);
    return { label, submenu: [...items.slice(1), ...(isMac ? MAC_TEXT_KEYS : [])] };
  });
  return Menu.buildFromTemplate(isMac ? [...MAC_MENUS, ...template] : template);
}

export const feature = defineFeature(calls, ({ workbench, settings }) => ({
  start: () => ({
    preferences: settings.values.preferences,
    systemLocale: systemLocale(),
    launch: workbench.takeLaunch(),
  }),
  setPreferences(preferences) {
    settings.update({ preferences });
    nativeTheme.themeSource = preferences.theme;
  },
  setMenus(menus) {
    Menu.setApplicationMenu(toMenuBar(menus, workbench));
    workbench.window.setMenuBarVisibility(!workbench.window.isFullScreen());
  },
  setFullScreen(isOn) {
    workbench.window.setFullScreen(isOn);
    workbench.window.setMenuBarVisibility(!isOn);
  },
  copyText: (text) => clipboard.writeText(text),
  close: () => void setImmediate(() => workbench.close()),
}));
