import { onScopeDispose, shallowRef, type ShallowRef } from 'vue';
import type { Pointer } from '../boards/board-view';
import type { Hold, Interaction } from './interaction';
import type { CameraControl } from './use-camera';

/** Where the user points and what they hold, with the pointer or the keyboard. */
export interface Hand {
  readonly at: ShallowRef<Pointer | undefined>;
  readonly hold: ShallowRef<Hold | undefined>;
  readonly byKeyboard: ShallowRef<boolean>;
  /** Returns whether the view took the press. */
  press(): boolean;
  moveTo(pointer: Pointer): void;
  release(): void;
  cancel(): void;
}

export function useHand(interaction: () => Interaction | undefined, control: CameraControl): Hand {
  const at = shallowRef<Pointer>();
  const hold = shallowRef<Hold>();
  const byKeyboard = shallowRef(false);

  function end(how: 'release' | 'cancel'): void {
    const ended = hold.value;
    hold.value = undefined;
    control.freeze(false);
    ended?.[how]();
  }
  onScopeDispose(() => end('release'));

  return {
    at,
    hold,
    byKeyboard,
    press() {
      end('release');
      control.freeze(true);
      hold.value = at.value && interaction()?.press(at.value);
      control.freeze(!!hold.value);
      return !!hold.value;
    },
    moveTo(pointer) {
      at.value = pointer;
      hold.value?.move(pointer);
    },
    release: () => end('release'),
    cancel: () => end('cancel'),
  };
}
