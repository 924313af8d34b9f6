import { app, session } from 'electron';
import { APP_URL } from './app-scheme';

/** Copying a picture is the one thing that the page needs leave for. */
const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';

/** No network, no navigation, no new windows. */
export function lockDown(): void {
  const { defaultSession } = session;
  // The spellchecker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionRequestHandler((_page, permission, decide) =>
    decide(isAllowed(permission)),
  );
  defaultSession.setPermissionCheckHandler((_page, permission) => isAllowed(permission));

  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, ({ url }, decide) => {
    // The development server also reloads the page over a socket.
    decide({ cancel: !url.replace(/^ws/, 'http').startsWith(APP_URL) });
  });

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      if (event.url !== APP_URL) event.preventDefault();
    });
  });
}
