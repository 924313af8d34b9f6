import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Phrase } from '@core/locales/phrase';
import type { Picture } from '../boards/board-view';

export interface Option<Value> {
  readonly value: Value;
  readonly label: Phrase | string;
  readonly detail?: Phrase | string;
  readonly picture?: Picture;
}

export interface Question<Value = unknown> {
  readonly title: Phrase;
  readonly text?: Phrase;
  /** Cancel is always offered too. */
  readonly options: readonly Option<Value>[];
}

/** The one question that the window is asking. */
export const useQuestions = defineStore('questions', () => {
  const open = shallowRef<Question & { answer(value: unknown): void }>();

  /** Resolves to the chosen option's value, or to undefined on Cancel. */
  function ask<Value>(question: Question<Value>): Promise<Value | undefined> {
    open.value?.answer(undefined);
    return new Promise((resolve) => {
      function answer(value: unknown): void {
        open.value = undefined;
        resolve(value as Value | undefined);
      }
      open.value = { ...question, answer };
    });
  }

  return { open, ask };
});
