import { join } from 'node:path';
import { app, Menu, nativeTheme } from 'electron';
import { Pool } from '@engine/pool/pool';
import { declareAppScheme, serveApp } from './app-scheme';
import { launchFrom, packInvocation, unpackInvocation } from './launch';
import { route } from './router';
import { lockDown } from './security';
import { Settings } from './settings';
import { Tickets } from './tickets';
import { Workbench } from './workbench';

const invocation = { argv: process.argv, folder: process.cwd() };

function start(): void {
  const settings = new Settings(join(app.getPath('userData'), 'settings.json'));
  const pool = new Pool(join(__dirname, 'worker.cjs'));
  const tickets = new Tickets();
  nativeTheme.themeSource = settings.values.preferences.theme;
  serveApp();
  lockDown();

  const workbench = new Workbench(settings, launchFrom(invocation, tickets));
  route({ workbench, pool, settings, tickets });
  pool.warmUp();

  app.on('second-instance', (_event, _argv, _folder, data) => {
    workbench.bringForward(launchFrom(unpackInvocation(data), tickets));
  });
  const openFile = (path: string): void =>
    workbench.bringForward({ ticket: tickets.issue([path]) });
  app.on('open-file', (_event, path) => openFile(path));
  filesFromFinder.forEach(openFile);
  app.on(
    'window-all-closed',
    () => void Promise.all([settings.flush(), pool.close()]).then(() => app.quit()),
  );
}

// On macOS a double-clicked file arrives as an event, before the app is ready.
const filesFromFinder: string[] = [];
app.on('open-file', (event, path) => {
  event.preventDefault();
  if (!app.isReady()) filesFromFinder.push(path);
});

if (app.requestSingleInstanceLock(packInvocation(invocation))) {
  declareAppScheme();
  Menu.setApplicationMenu(null);
  void app.whenReady().then(start);
} else {
  app.quit();
}
