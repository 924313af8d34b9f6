import { randomUUID } from 'node:crypto';
import type { Ticket } from '@core/protocol/bridge';

/** A suite file that Save may write to, and what it held when last read or written. */
export interface SuiteFile {
  readonly path: string;
  readonly digest: string;
}

/** Paths that the user picked. The window holds only their tickets, so it can name no other. */
export class Tickets {
  private readonly picks = new Map<Ticket, readonly string[]>();
  private readonly suiteFiles = new Map<Ticket, SuiteFile>();

  issue(paths: readonly string[]): Ticket {
    return issueIn(this.picks, paths);
  }

  paths(ticket: Ticket): readonly string[] {
    return redeem(this.picks, ticket);
  }

  issueForSaving(file: SuiteFile): Ticket {
    return issueIn(this.suiteFiles, file);
  }

  suiteFile(ticket: Ticket): SuiteFile {
    return redeem(this.suiteFiles, ticket);
  }
}

function issueIn<Value>(issued: Map<Ticket, Value>, value: Value): Ticket {
  const ticket = randomUUID();
  issued.set(ticket, value);
  return ticket;
}

function redeem<Value>(issued: Map<Ticket, Value>, ticket: Ticket): Value {
  const value = issued.get(ticket);
  if (!value) throw new Error('Unknown ticket');
  return value;
}
