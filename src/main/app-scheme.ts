import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { app, protocol } from 'electron';

const SCHEME = 'app';
const PAGES = join(__dirname, '..', 'renderer');
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

/** Where the window's own page comes from; nothing else may load or send messages. */
export const APP_URL = `${devServer ?? `${SCHEME}://searchlight`}/`;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export function declareAppScheme(): void {
  const privileges = { standard: true, secure: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function serveApp(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const path = join(PAGES, pathname === '/' ? 'index.html' : pathname);
    const type = CONTENT_TYPES[extname(path)];
    const body =
      type && path.startsWith(PAGES + sep) && (await readFile(path).catch(() => undefined));
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_POLICY },
    });
  });
}
