import { hash } from 'node:crypto';

/** What stands for a profile in the tables. The token itself would let a reader of the database play as its owner. */
export function playerOf(profile: string): string {
  return hash('sha256', profile, 'base64url');
}
