import { useEventListener } from '@vueuse/core';
import { isSuiteName } from '@core/suite/suite';
import { ticketForDrop } from '../bridge';
import { isTyping } from '../commands/keys';
import { useSuite } from '../stores/suite';
import { openSource } from './opening';

/** Judge text pasted anywhere, and files dropped anywhere, become cases. */
export function acceptIncoming(): void {
  useEventListener(document, 'paste', (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain');
    if (text?.trim() && !isTyping(event)) void openSource({ text }, { adds: true });
  });

  useEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });

  useEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    const ticket = await ticketForDrop(files);
    // A drop adds to a suite that the user is building, and otherwise opens like the menu.
    const { isChanged, origin } = useSuite();
    const isSuiteFile = files.some(({ name }) => isSuiteName(name));
    if (ticket)
      await openSource({ ticket }, { adds: !isSuiteFile && (isChanged || !!origin.file) });
  });
}
