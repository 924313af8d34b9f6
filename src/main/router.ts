import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import * as z from 'zod/mini';
import { CHANNEL, type Envelope, type Reply } from '@core/protocol/bridge';
import type { Calls } from '@core/protocol/call';
import { Cancelled, toFailure } from '@core/protocol/failure';
import { APP_URL } from './app-scheme';
import type { Feature, Handlers, Services } from './feature';

const features = import.meta.glob<Feature>('./features/*.ts', { import: 'feature' });
const envelopeShape = z.object({
  id: z.int(),
  name: z.string(),
  request: z.unknown(),
  key: z.optional(z.string()),
});

interface Loaded {
  readonly calls: Calls;
  readonly handlers: Handlers<Calls>;
}

/** Takes the window's calls: checks sender and request, runs the handler, and cancels on demand. */
export function route(services: Services): void {
  const { workbench, tickets } = services;
  const contents = workbench.window.webContents;
  const loaded = new Map<string, Promise<Loaded>>();
  const running = new Map<number, { key?: string; abort: AbortController }>();

  const isFromApp = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === contents &&
    senderFrame === contents.mainFrame &&
    senderFrame.url.startsWith(APP_URL);

  function load(name: string): Promise<Loaded> {
    const path = `./features/${name}.ts`;
    if (!Object.hasOwn(features, path)) throw new Error(`Unknown feature ${name}`);
    const feature =
      loaded.get(name) ??
      features[path]().then(({ calls, create }) => ({ calls, handlers: create(services) }));
    loaded.set(name, feature);
    return feature;
  }

  async function answer({ id, name, request }: Envelope, signal: AbortSignal): Promise<unknown> {
    const [featureName, callName] = name.split('.');
    const { calls, handlers } = await load(featureName);
    if (!Object.hasOwn(calls, callName)) throw new Error(`Unknown call ${name}`);
    const parsed = await calls[callName].schema.safeParseAsync(request);
    if (!parsed.success) throw new Error(`Invalid request for ${name}`);
    if (signal.aborted) throw new Cancelled();
    const emit = (batch: unknown): void => {
      if (!signal.aborted) workbench.send({ type: 'batch', id, batch });
    };
    return handlers[callName](parsed.data, { signal, emit });
  }

  ipcMain.on(CHANNEL.call, async (event, message) => {
    const envelope = envelopeShape.safeParse(message).data;
    if (!envelope || !isFromApp(event)) return;
    const { id, key } = envelope;
    for (const other of running.values()) {
      if (key !== undefined && other.key === key) other.abort.abort();
    }
    const abort = new AbortController();
    running.set(id, { key, abort });
    const reply: Reply = await answer(envelope, abort.signal).then(
      (result) => ({ result }),
      (error) => ({ failure: toFailure(abort.signal.aborted ? new Cancelled() : error) }),
    );
    // A page that has reloaded counts its calls from the start again.
    if (running.get(id)?.abort !== abort) return;
    running.delete(id);
    workbench.send({ type: 'reply', id, reply });
  });

  ipcMain.on(CHANNEL.cancel, (event, id) => {
    if (isFromApp(event)) running.get(id)?.abort.abort();
  });

  ipcMain.handle(CHANNEL.drop, (event, message) => {
    const paths = z.array(z.string()).parse(message).filter(Boolean);
    return isFromApp(event) && paths.length > 0 ? tickets.issue(paths) : undefined;
  });

  function forgetPage(): void {
    for (const { abort } of running.values()) abort.abort();
    running.clear();
  }
  contents
    .on('render-process-gone', forgetPage)
    .on('did-navigate', forgetPage)
    .on('destroyed', forgetPage);
}
