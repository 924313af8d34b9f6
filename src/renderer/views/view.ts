import type { Component } from 'vue';
import type { Phrase } from '@core/locales/phrase';
import type { Command } from '../commands/command';

/** One tab above the board: `export const view` in `views/<id>/view.ts`. */
export interface ViewSpec {
  readonly id: string;
  /** Its place among the tabs. */
  readonly order: number;
  readonly label: Phrase;
  readonly icon: Component;
  /** Shown only while there is a current case, in a column that fills the space. */
  readonly component: Component;
  /** Whether it takes the room of the input and answer panels too. */
  readonly isWide?: boolean;
  /** Its own rows of the command table. */
  readonly commands?: readonly Command[];
}
