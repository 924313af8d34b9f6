import { Cancelled } from '@core/protocol/failure';
import type { GifRequest } from './gif-worker';
import type { Shot } from './shots';

const FRAMES_SAMPLED = 8;

interface Recording {
  readonly shots: readonly Shot[];
  readonly signal: AbortSignal;
  frameAt(position: number): ImageData;
  onProgress(framesDone: number): void;
}

/** Paints one frame a task and encodes on a worker, so the window stays free meanwhile. */
export async function recordGif({
  shots,
  signal,
  frameAt,
  onProgress,
}: Recording): Promise<Uint8Array<ArrayBuffer>> {
  const worker = new Worker(new URL('./gif-worker.ts', import.meta.url), { type: 'module' });

  function ask<Reply>(request: GifRequest): Promise<Reply> {
    if (signal.aborted) throw new Cancelled();
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(request, 'frame' in request ? [request.frame.data.buffer] : []);
    });
  }

  try {
    for (let sample = 0; sample < FRAMES_SAMPLED; sample++) {
      const { position } = shots[Math.round((sample * (shots.length - 1)) / (FRAMES_SAMPLED - 1))];
      await ask({ type: 'sample', frame: frameAt(position) });
    }
    for (const [index, { position, milliseconds }] of shots.entries()) {
      await ask({ type: 'write', frame: frameAt(position), milliseconds });
      onProgress(index + 1);
    }
    return await ask({ type: 'finish' });
  } finally {
    worker.terminate();
  }
}
