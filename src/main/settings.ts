import { readFileSync } from 'node:fs';
import { app } from 'electron';
import * as z from 'zod/mini';
import { languageOf, type Language } from '@core/locales/texts';
import { puzzleId } from '@core/protocol/call';
import { preferencesShape } from '@core/protocol/shell';
import { writeAtomically } from '@engine/files/write-files';

const windowShape = z.object({ width: z.int(), height: z.int(), isMaximized: z.boolean() });

// Each part falls back alone, so one bad value does not cost the others.
const settingsShape = z.object({
  preferences: z.catch(preferencesShape, preferencesShape.parse({})),
  window: z.catch(windowShape, { width: 1280, height: 800, isMaximized: false }),
  recent: z.catch(z.array(z.object({ path: z.string(), puzzle: puzzleId })), []),
  /** The journal of the unsaved work in the window. */
  openJournal: z.catch(z.optional(z.string()), undefined),
});
type Values = z.infer<typeof settingsShape>;

export const systemLocale = (): string => app.getLocale();

/** What the app remembers between runs. */
export class Settings {
  values: Values;
  private written = Promise.resolve();

  constructor(private readonly path: string) {
    try {
      this.values = settingsShape.parse(JSON.parse(readFileSync(path, 'utf8')));
    } catch {
      this.values = settingsShape.parse({});
    }
  }

  get language(): Language {
    const { language } = this.values.preferences;
    return language === 'system' ? languageOf(systemLocale()) : language;
  }

  update(change: Partial<Values>): void {
    this.values = { ...this.values, ...change };
    this.written = writeAtomically(this.path, JSON.stringify(this.values, null, 2)).catch(
      console.error,
    );
  }

  /** Resolves when the last update is on disk. */
  flush(): Promise<void> {
    return this.written;
  }
}
