import type { ColumnType, Kysely, Migration } from 'kysely';

/** libsql returns bytes as an ArrayBuffer, and pg returns a bigint as a string. */
type Bytes = ColumnType<Uint8Array | ArrayBuffer, Uint8Array, Uint8Array>;
type BigNumber = ColumnType<number | string, number, number>;

export interface Tables {
  replays: { id: string; saved_ms: BigNumber; gzipped: Bytes };
  /** A day from before migration 005 has no terms and no par. */
  daily_mazes: { day: string; maze: string; terms: string | null; par_ticks: number | null };
  daily_entries: {
    day: string;
    /** A hash of the profile's first secret. */
    player: string;
    name: string;
    shape: number;
    colour: number;
    ticks: number;
    saved_ms: BigNumber;
    replay_id: string;
    first_ticks: number | null;
  };
  tour_bests: {
    player: string;
    stage: number;
    medal: number;
    ticks: number | null;
    replay_id: string | null;
  };
  /** Who raced in each replay. */
  runs: { replay_id: string; racer: number; player: string; saved_ms: BigNumber; summary: string };
  /** How many entries have a time from `first_tick` to just under `first_tick + span`. */
  daily_counts: { day: string; span: number; first_tick: number; entries: number };
  /** Apart from `replays`, so that adding them up reads no replay. One stored before migration 004 has no row. */
  replay_sizes: { id: string; saved_ms: BigNumber; bytes: number };
  /** A server's rooms, where there is no Redis. Release 0.1.0 wrote no owner. */
  checkpoints: { code: string; saved_ms: BigNumber; checkpoint: Bytes; owner: string | null };
  /** The owners of those rooms, each with its last sign of life. */
  leases: { owner: string; renewed_ms: BigNumber };
  /** Only a cluster uses it, while Redis is out of reach. */
  standby_leases: { process_id: string; owner: string; ends_at: Date };
  /** A room that has been deleted has no code, summary or record. */
  kept_rooms: {
    id: string;
    code: string | null;
    opener: string;
    is_tunnelled: number;
    revision: BigNumber;
    used_ms: BigNumber;
    summary: string | null;
    record: string | null;
  };
  /** Who is in each kept room's group. */
  regulars: { room_id: string; member_id: string; player: string };
  cups: { id: string; finished_ms: BigNumber; record: string };
  /** Who raced in each cup. */
  cup_parts: { cup_id: string; player: string; finished_ms: BigNumber; summary: string };
  /** The hash of a secret that replaced another, with its player, or of one that was replaced, with none. */
  secrets: { hash: string; player: string | null };
  /** Kysely's own record of the migrations that have run. */
  kysely_migration: { name: string };
}

export type Database = Kysely<Tables>;

/**
 * Applied in order. A released one is never edited: add the next. SQLite stores `bytea` columns as given.
 * The release before must still run on the result, so a migration only adds tables, indexes and optional columns.
 */
export const MIGRATIONS: Record<string, Migration> = {
  '001-replays-and-daily': {
    async up({ schema }) {
      await schema
        .createTable('replays')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('saved_ms', 'bigint', (column) => column.notNull())
        .addColumn('gzipped', 'bytea', (column) => column.notNull())
        .execute();
      await schema.createIndex('replays_by_age').on('replays').column('saved_ms').execute();
      await schema
        .createTable('daily_mazes')
        .addColumn('day', 'text', (column) => column.primaryKey())
        .addColumn('maze', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('daily_entries')
        .addColumn('day', 'text', (column) => column.notNull())
        .addColumn('player', 'text', (column) => column.notNull())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('shape', 'integer', (column) => column.notNull())
        .addColumn('colour', 'integer', (column) => column.notNull())
        .addColumn('ticks', 'integer', (column) => column.notNull())
        .addColumn('saved_ms', 'bigint', (column) => column.notNull())
        .addColumn('replay_id', 'text', (column) => column.notNull().unique())
        .addPrimaryKeyConstraint('daily_entries_key', ['day', 'player'])
        .execute();
      await schema
        .createIndex('daily_entries_by_time')
        .on('daily_entries')
        .columns(['day', 'ticks', 'saved_ms'])
        .execute();
      await schema
        .createTable('daily_counts')
        .addColumn('day', 'text', (column) => column.notNull())
        .addColumn('span', 'integer', (column) => column.notNull())
        .addColumn('first_tick', 'integer', (column) => column.notNull())
        .addColumn('entries', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('daily_counts_key', ['day', 'span', 'first_tick'])
        .execute();
    },
  },
  '002-checkpoints': {
    async up({ schema }) {
      await schema
        .createTable('checkpoints')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('saved_ms', 'bigint', (column) => column.notNull())
        .addColumn('checkpoint', 'bytea', (column) => column.notNull())
        .execute();
    },
  },
  '003-standby-leases': {
    async up({ schema }) {
      await schema
        .createTable('standby_leases')
        .addColumn('process_id', 'text', (column) => column.primaryKey())
        .addColumn('owner', 'text', (column) => column.notNull())
        .addColumn('ends_at', 'timestamptz', (column) => column.notNull())
        .execute();
    },
  },
  '004-room-owners-and-replay-sizes': {
    async up({ schema }) {
      await schema.alterTable('checkpoints').addColumn('owner', 'text').execute();
      await schema
        .createTable('leases')
        .addColumn('owner', 'text', (column) => column.primaryKey())
        .addColumn('renewed_ms', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createTable('replay_sizes')
        .addColumn('id', 'text', (column) => column.primaryKey().references('replays.id').onDelete('cascade'))
        .addColumn('saved_ms', 'bigint', (column) => column.notNull())
        .addColumn('bytes', 'integer', (column) => column.notNull())
        .execute();
      await schema.createIndex('replay_sizes_by_age').on('replay_sizes').column('saved_ms').execute();
    },
  },
  '005-tour-runs-and-daily-terms': {
    async up({ schema }) {
      await schema.alterTable('daily_mazes').addColumn('terms', 'text').execute();
      await schema.alterTable('daily_mazes').addColumn('par_ticks', 'integer').execute();
      await schema.alterTable('daily_entries').addColumn('first_ticks', 'integer').execute();
      await schema
        .createIndex('daily_entries_by_player')
        .on('daily_entries')
        .columns(['player', 'day'])
        .execute();
      await schema
        .createTable('tour_bests')
        .addColumn('player', 'text', (column) => column.notNull())
        .addColumn('stage', 'integer', (column) => column.notNull())
        .addColumn('medal', 'integer', (column) => column.notNull())
        .addColumn('ticks', 'integer')
        .addColumn('replay_id', 'text', (column) => column.references('replays.id').onDelete('set null'))
        .addPrimaryKeyConstraint('tour_bests_key', ['player', 'stage'])
        .execute();
      await schema.createIndex('tour_bests_by_replay').on('tour_bests').column('replay_id').execute();
      await schema
        .createTable('runs')
        .addColumn('replay_id', 'text', (column) =>
          column.notNull().references('replays.id').onDelete('cascade'),
        )
        .addColumn('racer', 'integer', (column) => column.notNull())
        .addColumn('player', 'text', (column) => column.notNull())
        .addColumn('saved_ms', 'bigint', (column) => column.notNull())
        .addColumn('summary', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('runs_key', ['replay_id', 'racer'])
        .execute();
      await schema.createIndex('runs_by_player').on('runs').columns(['player', 'saved_ms']).execute();
    },
  },
  '006-kept-rooms-cups-and-secrets': {
    async up({ schema }) {
      await schema
        .createTable('kept_rooms')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('code', 'text', (column) => column.unique())
        .addColumn('opener', 'text', (column) => column.notNull())
        .addColumn('is_tunnelled', 'integer', (column) => column.notNull())
        .addColumn('revision', 'bigint', (column) => column.notNull())
        .addColumn('used_ms', 'bigint', (column) => column.notNull())
        .addColumn('summary', 'text')
        .addColumn('record', 'text')
        .execute();
      for (const column of ['opener', 'is_tunnelled', 'used_ms'])
        await schema.createIndex(`kept_rooms_by_${column}`).on('kept_rooms').column(column).execute();
      await schema
        .createTable('regulars')
        .addColumn('room_id', 'text', (column) =>
          column.notNull().references('kept_rooms.id').onDelete('cascade'),
        )
        .addColumn('member_id', 'text', (column) => column.notNull())
        .addColumn('player', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('regulars_key', ['room_id', 'member_id'])
        .execute();
      await schema.createIndex('regulars_by_player').on('regulars').column('player').execute();
      await schema
        .createTable('cups')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('finished_ms', 'bigint', (column) => column.notNull())
        .addColumn('record', 'text', (column) => column.notNull())
        .execute();
      await schema.createIndex('cups_by_age').on('cups').column('finished_ms').execute();
      await schema
        .createTable('cup_parts')
        .addColumn('cup_id', 'text', (column) => column.notNull().references('cups.id').onDelete('cascade'))
        .addColumn('player', 'text', (column) => column.notNull())
        .addColumn('finished_ms', 'bigint', (column) => column.notNull())
        .addColumn('summary', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('cup_parts_key', ['cup_id', 'player'])
        .execute();
      await schema
        .createIndex('cup_parts_by_player')
        .on('cup_parts')
        .columns(['player', 'finished_ms'])
        .execute();
      await schema
        .createTable('secrets')
        .addColumn('hash', 'text', (column) => column.primaryKey())
        .addColumn('player', 'text')
        .execute();
    },
  },
};
