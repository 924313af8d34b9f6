import type { Phrase } from '@core/locales/phrase';
import { useNotices, type Notice } from '../stores/notices';
import { say } from './phrases';

const MILLISECONDS_UNNOTICED = 400;

/** Runs work that may take a while. Then it shows with a Cancel button; a failure is reported. */
export async function whileBusy<Result>(
  titles: { doing: Phrase; failed: Phrase },
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const notices = useNotices();
  const stop = new AbortController();
  const notice: Notice = {
    tone: 'busy',
    text: titles.doing,
    choices: [{ label: say('cancel'), run: () => stop.abort() }],
  };
  const timer = setTimeout(() => notices.show(notice), MILLISECONDS_UNNOTICED);
  try {
    return await work(stop.signal);
  } catch (error) {
    notices.report(error, titles.failed);
    return undefined;
  } finally {
    clearTimeout(timer);
    notices.dismiss(notice);
  }
}
