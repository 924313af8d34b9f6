import { computed, proxyRefs, shallowRef, watch } from 'vue';
import { texts } from '@core/locales/search/view';
import type { Outcome } from '@core/outcome';
import { momentAt, type Moment } from '@core/search/trace/moment';
import { narrate } from '@core/search/trace/narration';
import type { Picture } from '../../boards/board-view';
import { startScene } from '../../boards/scenes';
import type { Panel } from '../../playback/film';
import type { Playhead } from '../../playback/playhead';
import { useSuite } from '../../stores/suite';
import { digits, useTexts, words } from '../../words';
import { nameOf } from './names';
import { pictureOfMoment, pictureOfPath } from './pictures';
import type { Reel, Run } from './use-run';

/** What one lane shows at the playhead. */
export interface Showing {
  readonly reel?: Reel;
  readonly outcome?: Outcome;
  readonly moment?: Moment;
  /** A node that the user has picked; its board shows until the step changes. */
  readonly inspected?: number;
  readonly picture: Picture;
  readonly sentence: string;
  inspect(node: number | undefined): void;
  seek(step: number): void;
  /** For export: a step's picture, by default the one on screen, under its method and count. */
  panelAt(step?: number): Panel;
}

/** Above this many steps a second, a move is over too soon to be seen in motion. */
const FASTEST_ANIMATED = 8;
/** A move ends early in its step, so that its result can be seen. */
const SHARE_IN_MOTION = 0.6;

export function useShowing({ reel, outcome }: Run, playhead: Playhead): Showing {
  const t = useTexts(texts);
  const suite = useSuite();
  const picked = shallowRef<number>();

  const position = computed(() => {
    const isAnimated = !playhead.isPlaying || playhead.speed <= FASTEST_ANIMATED;
    return Math.min(isAnimated ? playhead.position : playhead.index, reel.value?.lastStep ?? 0);
  });
  const step = computed(() => Math.ceil(position.value));
  const momentOf = (at: number): Moment | undefined =>
    reel.value && momentAt(reel.value.trace, reel.value.paths, Math.min(at, reel.value.lastStep));
  const moment = computed(() => momentOf(step.value));

  function pictureOf(shown: Moment | undefined, progress = 1): Picture {
    if (shown) return pictureOfMoment(suite.puzzle, suite.view, shown, progress);
    return { view: suite.view, scene: startScene(suite.puzzle, suite.board, 'watch') };
  }

  const inspected = computed(() => reel.value && picked.value);
  const progress = computed(() => Math.min(1, (1 + position.value - step.value) / SHARE_IN_MOTION));
  const picture = computed(() =>
    reel.value && inspected.value !== undefined
      ? pictureOfPath(suite.view, reel.value.paths.to(inspected.value), 'watch')
      : pictureOf(moment.value, progress.value),
  );

  const sentence = computed(() => {
    if (!reel.value || !moment.value) return '';
    const { trace } = reel.value;
    const node = inspected.value;
    if (node === undefined) return words(narrate(suite.puzzle, trace, moment.value));
    const { depth, bornAt } = trace.tree;
    return t.value.inspecting({ depth: depth[node], step: digits(bornAt[node]) });
  });

  watch([step, () => reel.value?.trace], () => (picked.value = undefined), { flush: 'sync' });

  return proxyRefs({
    reel,
    outcome,
    moment,
    inspected,
    picture,
    sentence,
    inspect(node: number | undefined) {
      if (playhead.isPlaying) playhead.seek(Math.max(step.value, playhead.index));
      picked.value = node;
    },
    seek(to: number) {
      playhead.seek(to);
      picked.value = undefined;
    },
    panelAt(at?: number): Panel {
      const shown = at === undefined ? moment.value : momentOf(Math.ceil(at));
      const method = reel.value ? nameOf(reel.value.trace.method) : '';
      const caption = t.value.caption({ method, expanded: digits(shown?.expanded ?? 0) });
      return { ...(at === undefined ? picture.value : pictureOf(shown)), caption };
    },
  });
}
