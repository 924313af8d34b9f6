import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { Outcome } from '@core/outcome';
import { writeSetting } from '@core/search/setting';
import { Paths } from '@core/search/trace/paths';
import { Trace } from '@core/search/trace/trace';
import { usePlayhead, type Playhead } from '../../playback/playhead';
import { usePreferences } from '../../stores/preferences';
import { useSuite } from '../../stores/suite';
import { searchApi, useSearch } from './store';
import { bindTasks, useTask, type Task } from './use-task';

/** A trace as far as it has arrived. The trace grows in place, and each batch makes a new reel. */
export interface Reel {
  readonly trace: Trace;
  readonly paths: Paths;
  readonly lastStep: number;
}

export interface Run {
  /** Missing until the first steps have arrived. */
  readonly reel: Readonly<Ref<Reel | undefined>>;
  /** Missing while the search goes on. */
  readonly outcome: ComputedRef<Outcome | undefined>;
  readonly task: Task;
}

const CANCELLED: Outcome = { kind: 'limit', limit: 'cancelled' };

/** Traces one lane's setting on the open board. */
function useRun(lane: number): Run {
  const suite = useSuite();
  const search = useSearch();
  const reel = shallowRef<Reel>();
  const result = shallowRef<Outcome>();

  const task = useTask([() => suite.board, () => search.settings[lane]], async (signal) => {
    reel.value = result.value = undefined;
    const { puzzle, board } = suite;
    const setting = search.settings[lane];
    const trace = new Trace(setting.method);
    const paths = new Paths(puzzle.rules, board, trace);
    result.value = await searchApi(
      'trace',
      { puzzle: puzzle.id, board, spec: writeSetting(search.methods, setting) },
      {
        signal,
        onBatch(batch) {
          trace.append(batch);
          reel.value = { trace, paths, lastStep: trace.log.length - 1 };
        },
      },
    );
  });

  return { reel, task, outcome: computed(() => (task.isStopped.value ? CANCELLED : result.value)) };
}

/** Runs some lanes under one playhead, which sets off once they all have steps to show. */
export function useRuns(count: number): { runs: Run[]; playhead: Playhead } {
  const runs = Array.from({ length: count }, (_, lane) => useRun(lane));
  const playhead = usePlayhead(() =>
    Math.max(...runs.map(({ reel }) => reel.value?.lastStep ?? 0)),
  );
  bindTasks(...runs.map(({ task }) => task));

  watch(
    () => runs.every(({ reel }) => reel.value),
    (areReady) => {
      playhead.reset();
      if (areReady && !usePreferences().reducesMotion) playhead.play();
    },
  );
  return { runs, playhead };
}
