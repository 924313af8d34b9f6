import { computed, shallowRef, type ComputedRef, type ShallowRef } from 'vue';

export interface History<Value> {
  readonly canUndo: ComputedRef<boolean>;
  readonly canRedo: ComputedRef<boolean>;
  /** Sets the value. Changes in a row with the same `gesture` are one step. */
  record(next: Value, gesture?: object): void;
  /** Takes back a gesture that is still the last step, as if it had never begun. */
  abandon(gesture: object): void;
  undo(): void;
  redo(): void;
  clear(): void;
}

/** Undo and redo over an immutable value. */
export function useHistory<Value>(
  present: ShallowRef<Value>,
  mostSteps: () => number,
): History<Value> {
  const past = shallowRef<readonly Value[]>([]);
  const future = shallowRef<readonly Value[]>([]);
  let open: { gesture: object; future: readonly Value[] } | undefined;

  function travel(from: typeof past, to: typeof past): void {
    if (from.value.length === 0) return;
    open = undefined;
    to.value = [...to.value, present.value];
    present.value = from.value[from.value.length - 1];
    from.value = from.value.slice(0, -1);
  }

  return {
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    record(next, gesture) {
      if (!gesture || gesture !== open?.gesture) {
        open = gesture && { gesture, future: future.value };
        past.value = [...past.value, present.value].slice(-mostSteps());
        future.value = [];
      }
      present.value = next;
    },
    abandon(gesture) {
      if (gesture !== open?.gesture) return;
      const before = open.future;
      travel(past, future);
      future.value = before;
    },
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    clear() {
      open = undefined;
      past.value = future.value = [];
    },
  };
}
