import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ConfigError } from '../config.js';
import { SQLITE_FILE } from '../store/data-folder.js';

/** The database's file, for a command that must not make a new one. `flags` are those that can say where it is. */
export function existingDatabase(dataDir: string, flags: string): string {
  const file = resolve(dataDir, SQLITE_FILE);
  try {
    statSync(file);
    return file;
  } catch (error) {
    const isShut = error instanceof Error && 'code' in error && error.code === 'EACCES';
    throw new ConfigError(
      isShut
        ? `${dataDir} is closed to this user. Run this as the user who runs the server.`
        : `There is no database in ${dataDir}. Give the server's ${flags}.`,
    );
  }
}
