import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { SqliteAnswer } from './sqlite-worker.js';

/** One connection, which queries take turns to use. It has its own thread, so that races do not wait for the disk. */
class ThreadDriver implements Driver, DatabaseConnection {
  private readonly worker: Worker;
  private readonly exited: Promise<void>;
  private failure: unknown = null;
  private turn = Promise.resolve();
  private endTurn = (): void => {};

  constructor(file: string) {
    this.worker = new Worker(createRequire(import.meta.url).resolve('#sqlite-worker'), {
      workerData: file,
      execArgv: [],
    });
    this.worker.on('error', (error) => (this.failure = error));
    this.exited = new Promise((resolve) => this.worker.once('exit', () => resolve()));
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const previous = this.turn;
    let endTurn = (): void => {};
    this.turn = new Promise((resolve) => (endTurn = resolve));
    await previous;
    this.endTurn = endTurn;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.endTurn();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.failure) throw this.failure;
    this.worker.postMessage({ sql, parameters }, []);
    const answer: SqliteAnswer = (await once(this.worker, 'message'))[0];
    if ('error' in answer) throw new Error(answer.error);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Kysely types the rows from the query
    return { rows: answer.rows as Row[], numAffectedRows: BigInt(answer.changes) };
  }

  streamQuery(): never {
    throw new Error('Nothing here streams.');
  }

  /** Immediate, so that a second process on the file waits its turn instead of failing halfway. */
  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  /** A full disk rolls the transaction back by itself, and that first error is the one to report. */
  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('rollback')).catch(() => {});
  }

  async destroy(): Promise<void> {
    await this.turn;
    this.failure ??= new Error('The database is closed.');
    this.worker.postMessage(null, []);
    await this.exited;
  }
}

export function sqliteDialect(file: string): Dialect {
  return {
    createDriver: () => new ThreadDriver(file),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}
