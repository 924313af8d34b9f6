import type { Component } from 'vue';
import type { Phrase } from '@core/locales/phrase';

export const MENUS = ['file', 'edit', 'cases', 'design', 'view', 'playback', 'help'] as const;
export type MenuName = (typeof MENUS)[number];

/** A row of the command table, which feeds menus, shortcuts, buttons and the palette. */
export interface Command {
  readonly id: string;
  readonly label: Phrase;
  readonly menu: MenuName;
  /** Commands of one group stand together in their menu, and groups in this order. */
  readonly group: number;
  /** Such as `Mod+Shift+S`, where Mod is Ctrl or Command. The first is the one shown. */
  readonly shortcuts?: readonly string[];
  readonly icon?: Component;
}
