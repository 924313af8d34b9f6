import { GifWriter } from './gif-writer';

export type GifRequest =
  | { readonly type: 'sample'; readonly frame: ImageData }
  | { readonly type: 'write'; readonly frame: ImageData; readonly milliseconds: number }
  | { readonly type: 'finish' };

const writer = new GifWriter();

// Every request gets a reply, so that the page never paints far ahead of the encoder.
addEventListener('message', ({ data: request }: MessageEvent<GifRequest>) => {
  if (request.type === 'sample') writer.sample(request.frame);
  if (request.type === 'write') writer.write(request.frame, request.milliseconds);
  postMessage(request.type === 'finish' ? writer.finish() : undefined);
});
