import { join } from 'node:path';
import { BrowserWindow, nativeTheme } from 'electron';
import { CHANNEL, type Launch, type MainEvent } from '@core/protocol/bridge';
import { APP_URL } from './app-scheme';
import type { Settings } from './settings';

/** A page that crashes as it starts would otherwise reload for ever. */
const MILLISECONDS_BETWEEN_RELOADS = 2000;

/** The app's one window. */
export class Workbench {
  readonly window: BrowserWindow;
  /** While the page listens, it may hold work that has to be kept before closing. */
  private isListening = false;
  private crashedAt = 0;

  constructor(
    private readonly settings: Settings,
    private launch: Launch,
  ) {
    const { width, height, isMaximized } = settings.values.window;
    this.window = new BrowserWindow({
      width,
      height,
      minWidth: 800,
      minHeight: 480,
      title: 'Searchlight',
      icon: join(__dirname, '..', '..', 'resources', 'icon.png'),
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171d' : '#f4f5f7',
      webPreferences: {
        preload: join(__dirname, '..', 'preload', 'index.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
        // Unsaved work is recorded on a timer, which must not slow down in a hidden window.
        backgroundThrottling: false,
      },
    });
    if (isMaximized) this.window.maximize();
    this.window.on('close', (event) => this.onClose(event));
    this.window.on('unresponsive', () => (this.isListening = false));
    this.window.on('responsive', () => this.send({ type: 'launch', launch: this.takeLaunch() }));
    this.window.webContents.on('render-process-gone', () => this.onCrash());
    void this.window.loadURL(APP_URL);
  }

  send(event: MainEvent): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(CHANNEL.event, event);
  }

  /** Called by the page as it starts. A page reloaded after a crash gets its work back instead. */
  takeLaunch(): Launch {
    const { launch } = this;
    this.launch = {};
    this.isListening = true;
    return launch;
  }

  bringForward(launch: Launch): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
    if (this.isListening) this.send({ type: 'launch', launch });
    else this.launch = launch;
  }

  /** Closes the window, now that the page has kept its work. */
  close(): void {
    this.isListening = false;
    this.window.close();
  }

  private onClose(event: Electron.Event): void {
    if (this.isListening) {
      event.preventDefault();
      this.send({ type: 'closing' });
      return;
    }
    const { width, height } = this.window.getNormalBounds();
    this.settings.update({ window: { width, height, isMaximized: this.window.isMaximized() } });
  }

  private onCrash(): void {
    this.isListening = false;
    const delay = Math.max(0, this.crashedAt + MILLISECONDS_BETWEEN_RELOADS - Date.now());
    this.crashedAt = Date.now();
    setTimeout(() => this.window.isDestroyed() || this.window.webContents.reload(), delay);
  }
}
