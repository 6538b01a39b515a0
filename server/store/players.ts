import { hash } from 'node:crypto';
import { Refusal } from '../../shared/protocol/errors.js';
import type { Visitor } from '../engine/room/seats/admission.js';
import { promptly } from './promptly.js';
import type { Store } from './store.js';

const SECRETS_REMEMBERED = 10_000;

/** What stands for a profile in rooms and tables: the hash of its first secret. The secret would let a reader play as its owner. */
export function playerOf(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

/** Says which player a secret stands for. Only a secret that has replaced another, or been replaced, has a row. */
export class Players {
  /** The rows that were last read, by hash, for while the database is away. */
  private readonly remembered = new Map<string, string | null>();

  constructor(private readonly store: Store) {}

  async behind(secret: string): Promise<string> {
    const secretId = playerOf(secret);
    await this.read(secretId);
    return this.lastKnown(secretId);
  }

  /** For what must go on without the database. */
  async promptlyBehind(secret: string): Promise<Pick<Visitor, 'player' | 'secretId'>> {
    const secretId = playerOf(secret);
    const isChecked = await promptly(
      this.read(secretId).then(() => true),
      false,
    );
    return { player: this.lastKnown(secretId), secretId: isChecked ? secretId : null };
  }

  /** The old secret stops working. Asking again changes nothing, since the first answer may have been lost. */
  async replace(secret: string, nextSecret: string): Promise<void> {
    const [old, next] = [playerOf(secret), playerOf(nextSecret)];
    const db = await this.store.database();
    await db.transaction().execute(async (transaction) => {
      const rows = await transaction
        .selectFrom('secrets')
        .selectAll()
        .where('hash', 'in', [old, next])
        .execute();
      const [oldRow, nextRow] = [old, next].map((each) => rows.find((row) => row.hash === each));
      if (oldRow?.player === null && nextRow?.player) return;
      // Of two replacements at once, only one changes this row.
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto('secrets')
        .values({ hash: old, player: null })
        .onConflict((conflict) =>
          conflict.column('hash').doUpdateSet({ player: null }).where('secrets.player', 'is not', null),
        )
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows === 0n) throw new Refusal('profile-replaced');
      if (nextRow || next === old) throw new Refusal('bad-message');
      await transaction
        .insertInto('secrets')
        .values({ hash: next, player: oldRow?.player ?? old })
        .execute();
    });
    await Promise.all([this.read(old), this.read(next)]);
  }

  private async read(secretHash: string): Promise<void> {
    const db = await this.store.database();
    const row = await db
      .selectFrom('secrets')
      .select('player')
      .where('hash', '=', secretHash)
      .executeTakeFirst();
    if (!row) return;
    const { remembered } = this;
    remembered.delete(secretHash);
    remembered.set(secretHash, row.player);
    const [oldest = ''] = remembered.keys();
    if (remembered.size > SECRETS_REMEMBERED) remembered.delete(oldest);
  }

  private lastKnown(secretHash: string): string {
    const player = this.remembered.get(secretHash);
    if (player === null) throw new Refusal('profile-replaced');
    return player ?? secretHash;
  }
}
