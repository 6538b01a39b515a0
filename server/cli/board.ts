import { type Config, ConfigError } from '../config.js';
import { removeEntry } from '../store/board.js';
import { Store } from '../store/store.js';
import { existingDatabase } from './existing-database.js';

/** Takes a replay's id, or its whole link. Returns the exit status: 0 removed, 1 no such entry. */
export async function removeFromBoard(idOrLink: string, config: Config): Promise<number> {
  if (config.databaseUrl === undefined) existingDatabase(config.dataDir, '--data-dir or --database-url');
  const store = new Store(config);
  try {
    const removed = await removeEntry(
      await store.database(),
      /\/replay\/([\w-]+)/.exec(idOrLink)?.[1] ?? idOrLink,
    );
    if (removed) console.log(`Removed ${JSON.stringify(removed.name)} from the board of ${removed.day}.`);
    else console.error('No board has an entry with that id.');
    return removed ? 0 : 1;
  } catch (error) {
    throw new ConfigError(store.explain(error));
  } finally {
    await store.close();
  }
}
