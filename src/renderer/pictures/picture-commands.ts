import { bindCommands } from '../commands/bindings';
import { currentFilm } from '../playback/film';
import { copyPicture, exportAnimation, exportPicture, recording, stepsOf } from './exporting';
import { bindPresenting } from './presenting';

/** The commands that take a board out of the workbench: to a file, the clipboard or a projector. */
export function bindPictureCommands(): void {
  // Asking the film for its picture here would run at every frame of a playback.
  const enabled = (): boolean => !!currentFilm.value;
  bindCommands({
    exportPicture: { enabled, run: exportPicture },
    copyPicture: { enabled, run: copyPicture },
    exportAnimation: {
      enabled: () => stepsOf(currentFilm.value) > 0 && !recording.value,
      run: exportAnimation,
    },
  });
  bindPresenting();
}
