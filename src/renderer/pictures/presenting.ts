import { onKeyStroke } from '@vueuse/core';
import { onScopeDispose } from 'vue';
import { api } from '../api';
import { bindCommands } from '../commands/bindings';
import { currentFilm } from '../playback/film';
import { useLayout } from '../stores/layout';

/** Present mode: the board and its transport, full screen. It ends with the suite. */
export function bindPresenting(): void {
  const layout = useLayout();

  function setPresenting(isOn: boolean): void {
    if (layout.isPresenting === isOn) return;
    layout.isPresenting = isOn;
    void api.shell('setFullScreen', isOn);
  }

  bindCommands({
    present: {
      enabled: () => layout.isPresenting || !!currentFilm.value,
      checked: () => layout.isPresenting,
      run: () => setPresenting(!layout.isPresenting),
    },
  });
  // Escape first puts down what the keyboard holds, or closes a dialog.
  onKeyStroke('Escape', ({ defaultPrevented }) => {
    if (!defaultPrevented && !document.querySelector('dialog[open]')) setPresenting(false);
  });
  onScopeDispose(() => setPresenting(false));
}
