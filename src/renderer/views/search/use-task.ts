import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import { bindCommands } from '../../commands/bindings';
import { useNotices } from '../../stores/notices';

export interface Task {
  readonly isRunning: ComputedRef<boolean>;
  /** It was cancelled, or it failed. */
  readonly isStopped: ComputedRef<boolean>;
  cancel(): void;
  restart(): void;
}

/** Work in a worker, begun anew whenever one of its inputs changes, and ended with the component. */
export function useTask(
  inputs: (() => unknown)[],
  work: (signal: AbortSignal) => Promise<void>,
): Task {
  const status = shallowRef<'running' | 'done' | 'stopped'>('running');
  const attempt = shallowRef(0);
  let running: AbortController;

  watch(
    [attempt, ...inputs],
    async (_now, _before, onCleanup) => {
      const own = (running = new AbortController());
      onCleanup(() => own.abort());
      status.value = 'running';
      try {
        await work(own.signal);
        status.value = 'done';
      } catch (error) {
        useNotices().report(error);
        if (own === running) status.value = 'stopped';
      }
    },
    { immediate: true },
  );

  return {
    isRunning: computed(() => status.value === 'running'),
    isStopped: computed(() => status.value === 'stopped'),
    cancel: () => running.abort(),
    restart: () => attempt.value++,
  };
}

/** Lets the user cancel these tasks, and run them again afterwards. */
export function bindTasks(...tasks: Task[]): void {
  bindCommands({
    cancelSearch: {
      enabled: () => tasks.some((task) => task.isRunning.value),
      run: () => tasks.forEach((task) => task.cancel()),
    },
    searchAgain: {
      enabled: () => tasks.some((task) => task.isStopped.value),
      run: () => tasks.forEach((task) => task.restart()),
    },
  });
}
