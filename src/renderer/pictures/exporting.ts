import { shallowRef } from 'vue';
import { phrases, Refusal } from '@core/locales/phrase';
import type { texts } from '@core/locales/window/pictures';
import type { calls } from '@core/protocol/pictures';
import { connect } from '../bridge';
import { currentFilm, type Film, type Frame } from '../playback/film';
import { useNotices } from '../stores/notices';
import { usePreferences } from '../stores/preferences';
import { useSuite } from '../stores/suite';
import { digits } from '../words';
import { Easel } from './easel';
import { recordGif } from './record-gif';
import { planShots, type Shot } from './shots';

const ROOM = { png: { width: 960, height: 720 }, gif: { width: 640, height: 480 } };
/** Sharp on a projector and in print. */
const PNG_PIXEL_RATIO = 2;

const say = phrases<typeof texts>('window/pictures');
const pictures = connect<typeof calls>('pictures');

/** The GIF that is being made. */
export const recording = shallowRef<{ done: number; count: number; cancel(): void }>();

export const stepsOf = (film?: Film): number => film?.length?.() ?? 0;

function save(
  extension: 'png' | 'gif',
  bytes: Uint8Array<ArrayBuffer>,
): Promise<string | undefined> {
  const { origin, puzzle } = useSuite();
  return pictures('save', { title: origin.title || puzzle.id, extension, bytes });
}

const toPng = (frame: Frame): Promise<Blob> =>
  new Easel(frame, usePreferences().palette, ROOM.png, PNG_PIXEL_RATIO).png(frame);

export async function exportPicture(): Promise<void> {
  const frame = currentFilm.value?.now();
  if (!frame) return;
  const png = await toPng(frame);
  const name = await save('png', new Uint8Array(await png.arrayBuffer()));
  if (name) useNotices().tell(say('saved', { name }));
}

export async function copyPicture(): Promise<void> {
  const frame = currentFilm.value?.now();
  if (!frame) return;
  await navigator.clipboard.write([new ClipboardItem({ 'image/png': toPng(frame) })]);
  useNotices().tell(say('copied'));
}

async function toGif(film: Film, shots: readonly Shot[]): Promise<Uint8Array<ArrayBuffer>> {
  const suite = useSuite();
  const { board } = suite;

  // A film follows its view, and the menu bar can still change that.
  function filmAt(position: number): Frame {
    const isSame = currentFilm.value === film && suite.board === board && position <= stepsOf(film);
    if (!isSame || !film.at) throw new Refusal(say('filmChanged'));
    return film.at(position);
  }

  const easel = new Easel(filmAt(0), usePreferences().palette, ROOM.gif);
  const stop = new AbortController();
  const onProgress = (done: number): void =>
    void (recording.value = { done, count: shots.length, cancel: () => stop.abort() });
  const frameAt = (position: number): ImageData => easel.pixels(filmAt(position));
  onProgress(0);
  try {
    return await recordGif({ shots, signal: stop.signal, frameAt, onProgress });
  } finally {
    recording.value = undefined;
  }
}

export async function exportAnimation(): Promise<void> {
  const film = currentFilm.value;
  if (!film) return;
  const steps = stepsOf(film);
  const shots = planShots(steps, !!film.isSmooth);
  const name = await save('gif', await toGif(film, shots));
  if (!name) return;
  const shown = shots.length - 1;
  useNotices().tell(
    shown < steps
      ? say('savedSampled', { name, shown: digits(shown), steps: digits(steps) })
      : say('saved', { name }),
  );
}
