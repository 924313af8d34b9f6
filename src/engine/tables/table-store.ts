import { setTimeout as pause } from 'node:timers/promises';
import type { Budget } from '@core/search/budget';
import type { TableSpec } from '@core/solver';

export type Claim = SharedArrayBuffer | 'build' | 'wait';

/** A thread's link to the `TableRegistry`. */
export interface TableLink {
  claim(table: string): Promise<Claim>;
  share(table: string, memory: SharedArrayBuffer): void;
}

const MILLISECONDS_BETWEEN_CLAIMS = 10;

/** The shared tables as one thread sees them. */
export class TableStore {
  private readonly known = new Map<string, Uint8Array>();

  constructor(
    private readonly folder: string,
    private readonly link: TableLink,
  ) {}

  /** Passes over a table that another thread is building, so that threads build different ones. */
  async obtain(specs: readonly TableSpec[], budget: Budget): Promise<Uint8Array[]> {
    for (;;) {
      for (const spec of specs) if (!this.known.has(spec.name)) await this.fetch(spec, budget);
      const tables = specs.flatMap(({ name }) => this.known.get(name) ?? []);
      if (tables.length === specs.length) return tables;
      budget.tableBuilt = tables.length / specs.length;
      budget.poll();
      await pause(MILLISECONDS_BETWEEN_CLAIMS);
    }
  }

  private async fetch(spec: TableSpec, budget: Budget): Promise<void> {
    const claim = await this.link.claim(spec.name);
    if (claim === 'wait') return;
    const memory = claim === 'build' ? new SharedArrayBuffer(spec.bytes) : claim;
    const table = new Uint8Array(memory);
    if (claim === 'build') {
      const disk = spec.keepOnDisk ? await import('./table-file') : undefined;
      const wasKept = await disk?.loadTable(this.folder, spec.name, table);
      if (!wasKept) {
        spec.build(table, budget);
        await disk?.saveTable(this.folder, spec.name, table);
      }
      this.link.share(spec.name, memory);
    }
    this.known.set(spec.name, table);
  }
}
