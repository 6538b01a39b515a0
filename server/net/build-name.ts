import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The page names every script by its content's hash, so it changes whenever any of them does. */
export function buildIn(clientFolder: string): string {
  return hash('sha256', readFileSync(join(clientFolder, 'index.html'))).slice(0, 12);
}
