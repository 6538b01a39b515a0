import { chmod, mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';

export const SQLITE_FILE = 'mazerush.db';
/** With the side files that SQLite keeps beside it. */
export const SQLITE_FILES = ['', '-wal', '-shm', '-journal'].map((ending) => SQLITE_FILE + ending);

const OTHERS_BITS = 0o077;
/** It marks a folder that is meant for everyone, such as /tmp. */
const STICKY_BIT = 0o1000;

/** An empty file that only its owner can read. It fails if the name is taken. */
export function createPrivateFile(file: string): Promise<void> {
  return writeFile(file, '', { flag: 'wx', mode: 0o600 });
}

async function shutOthersOut(path: string): Promise<void> {
  const { mode } = await stat(path);
  if (mode & OTHERS_BITS && !(mode & STICKY_BIT)) await chmod(path, mode & ~OTHERS_BITS);
}

/** Makes the folder and the database's file, for their owner only, since stored rooms hold secrets. Returns the file. */
export async function prepareDataFolder(dataDir: string): Promise<string> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const file = resolve(dataDir, SQLITE_FILE);
  // SQLite gives its side files the mode of this one. If it cannot be made, opening it will say why.
  await createPrivateFile(file).catch(() => {});
  // A folder with other things in it, such as a home folder, is not ours to close.
  const names = await readdir(dataDir).catch(() => null);
  const isOurs = names?.every((name) => name.startsWith(SQLITE_FILE));
  const paths = [...SQLITE_FILES.map((name) => resolve(dataDir, name)), ...(isOurs ? [dataDir] : [])];
  // A side file may be missing, and some disks have no modes.
  await Promise.allSettled(paths.map(shutOthersOut));
  return file;
}
