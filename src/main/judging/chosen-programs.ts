import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { unwatchFile, watchFile, type Stats } from 'node:fs';
import { basename } from 'node:path';
import { languageOfFile } from '@core/judge/languages';
import type { Ticket } from '@core/protocol/bridge';
import type { ChosenProgram } from '@core/protocol/judging';
import type { Source } from '@engine/programs/program';

const MILLISECONDS_BETWEEN_LOOKS = 250;

/** Kept apart from other tickets, so that a file opened for its cases can never be run. */
export class ChosenPrograms {
  private readonly sources = new Map<Ticket, Source>();

  add(source: Source): ChosenProgram {
    const isSameFile = (other: Source): boolean =>
      'path' in source && 'path' in other && other.path === source.path;
    const ticket = [...this.sources].find(([, other]) => isSameFile(other))?.[0] ?? randomUUID();
    this.sources.set(ticket, source);
    if ('text' in source) return { ticket, name: '', language: source.language };
    return { ticket, name: basename(source.path), language: languageOfFile(source.path) };
  }

  sourceOf(ticket: Ticket): Source {
    const source = this.sources.get(ticket);
    if (!source) throw new Error('Unknown program');
    return source;
  }

  /** Polls by name, since many editors save by replacing the file. */
  async watch(ticket: Ticket, signal: AbortSignal, onSaved: () => void): Promise<void> {
    const source = this.sourceOf(ticket);
    if (!('path' in source)) return;
    const onChange = (now: Stats, before: Stats): void => {
      if (now.size > 0 && now.mtimeMs !== before.mtimeMs) onSaved();
    };
    watchFile(source.path, { interval: MILLISECONDS_BETWEEN_LOOKS, persistent: false }, onChange);
    await once(signal, 'abort');
    unwatchFile(source.path, onChange);
  }
}
