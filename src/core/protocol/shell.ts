import * as z from 'zod/mini';
import { LANGUAGES } from '../locales/texts';
import type { Launch } from './bridge';
import { call, nothing } from './call';

export const preferencesShape = z.object({
  language: z.catch(z.enum(['system', ...LANGUAGES]), 'system'),
  theme: z.catch(z.enum(['system', 'light', 'dark']), 'system'),
  tableSize: z.catch(z.enum(['default', 'large']), 'default'),
});
export type Preferences = z.infer<typeof preferencesShape>;

const menuEntry = z.object({
  command: z.string(),
  label: z.string(),
  shortcut: z.optional(z.string()),
  enabled: z.boolean(),
  checked: z.optional(z.boolean()),
});
export type MenuEntry = z.infer<typeof menuEntry>;

const submenu = z.object({ label: z.string(), entries: z.array(menuEntry) });

/** A separator stands between the groups of a menu. */
const menu = z.object({
  label: z.string(),
  groups: z.array(z.array(z.union([menuEntry, submenu]))),
});
export type MenuModel = z.infer<typeof menu>;

export interface Start {
  readonly preferences: Preferences;
  readonly systemLocale: string;
  readonly launch: Launch;
}

export const calls = {
  start: call(nothing).returns<Start>(),
  setPreferences: call(preferencesShape).returns(),
  setMenus: call(z.array(menu)).returns(),
  setFullScreen: call(z.boolean()).returns(),
  copyText: call(z.string()).returns(),
  /** The answer to a `closing` event, once the work is safe. */
  close: call(nothing).returns(),
};
