import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

// libsql blocks while it waits for the disk, so it has a thread of its own and no race waits with it.

export interface SqliteQuery {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export type SqliteAnswer =
  { readonly rows: unknown[]; readonly changes: number } | { readonly error: string };

/** Folding after every write would double the waiting for the disk. */
const FOLD_MS = 1000;

if (!parentPort) throw new Error('The SQLite worker runs only as a thread.');
const port = parentPort;
let database: Database.Database | undefined;
let isFoldDue = true;

/** Opened by the first query, whose answer can carry the reason for a failure. libsql's errors cannot cross threads. */
function open(): Database.Database {
  const opened = new Database(String(workerData));
  opened.exec(
    'PRAGMA busy_timeout = 3000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON',
  );
  return opened;
}

/** Binding a boolean would abort the whole process, and bytes arrive here as a plain Uint8Array. */
function bindable(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  return value instanceof Uint8Array ? Buffer.from(value) : value;
}

function answer({ sql, parameters }: SqliteQuery): SqliteAnswer {
  try {
    const statement = (database ??= open()).prepare(sql);
    const values = parameters.map(bindable);
    if (statement.columns().length > 0) return { rows: statement.all(values), changes: 0 };
    return { rows: [], changes: statement.run(values).changes };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

/**
 * Folds the write-ahead log into the database's own file, so that a plain copy of that file holds what was saved.
 * SQLite by itself waits for 4 MB of it. This takes in other processes' writes too, and waits for none of them.
 */
function foldLogIfDue(): void {
  if (!isFoldDue || !database || database.inTransaction) return;
  isFoldDue = false;
  // After a failure the log is still whole, and the next turn tries again.
  answer({ sql: 'PRAGMA wal_checkpoint(PASSIVE)', parameters: [] });
}

/** At once, or else when the transaction under way ends. */
function foldLogSoon(): void {
  isFoldDue = true;
  foldLogIfDue();
}

const timer = setInterval(foldLogSoon, FOLD_MS);

port.on('message', (query: SqliteQuery | null) => {
  if (query) {
    const answered = answer(query);
    foldLogIfDue();
    return port.postMessage(answered);
  }
  clearInterval(timer);
  // Closing does the same, but only for the last process to have the file open.
  foldLogSoon();
  database?.close();
  port.close();
});
