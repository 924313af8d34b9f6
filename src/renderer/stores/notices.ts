import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Phrase } from '@core/locales/phrase';
import { Cancelled, explain } from '@core/protocol/failure';

export interface Choice {
  readonly label: Phrase | string;
  run(): unknown;
}

export interface Notice {
  readonly text: Phrase | string;
  /** Errors and warnings stay until they are dismissed; `busy` until its work ends. */
  readonly tone: 'plain' | 'warn' | 'bad' | 'busy';
  readonly title?: Phrase;
  readonly choices?: readonly Choice[];
  /** It is about the open suite, and goes when that does. */
  readonly isAboutSuite?: boolean;
}

const MOST_SHOWN = 3;
const MILLISECONDS_SHOWN = { plain: 3500, withChoices: 12_000 };

/** Messages for the user, and what a screen reader announces. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<readonly Notice[]>([]);
  const announcement = shallowRef('');

  function dismiss(gone: Notice): void {
    shown.value = shown.value.filter((notice) => notice !== gone);
  }

  function show(notice: Notice): void {
    const isAlike = (other: Notice): boolean =>
      JSON.stringify(other.text) === JSON.stringify(notice.text);
    shown.value = [...shown.value.filter((other) => !isAlike(other)), notice].slice(-MOST_SHOWN);
    if (notice.tone !== 'plain') return;
    setTimeout(
      () => dismiss(notice),
      MILLISECONDS_SHOWN[notice.choices?.length ? 'withChoices' : 'plain'],
    );
  }

  /** Shows an error, unless it only says that the work was cancelled. */
  function report(error: unknown, title?: Phrase): void {
    if (error instanceof Cancelled) return;
    const text = explain(error);
    if (text.code === 'unexpected') console.error(error, text.values);
    show({ tone: 'bad', title, text });
  }

  function leaveSuite(): void {
    shown.value = shown.value.filter(({ isAboutSuite }) => !isAboutSuite);
  }

  const tell = (text: Phrase | string): void => show({ tone: 'plain', text });
  const announce = (text: string): void => void (announcement.value = text);

  return { shown, announcement, show, tell, report, dismiss, leaveSuite, announce };
});
