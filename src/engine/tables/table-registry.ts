import type { Claim } from './table-store';

/** Knows which shared tables exist and who is building the others, so that each is built once. */
export class TableRegistry {
  private readonly built = new Map<string, SharedArrayBuffer>();
  private readonly builders = new Map<string, object>();

  claim(table: string, claimant: object): Claim {
    const memory = this.built.get(table);
    if (memory) return memory;
    if (this.builders.has(table)) return 'wait';
    this.builders.set(table, claimant);
    return 'build';
  }

  add(table: string, memory: SharedArrayBuffer): void {
    this.built.set(table, memory);
  }

  /** A builder that was cancelled or died leaves its table to the next claimant. */
  withdraw(claimant: object): void {
    for (const [table, builder] of this.builders) {
      if (builder === claimant) this.builders.delete(table);
    }
  }
}
