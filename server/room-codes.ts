import { randomInt } from 'node:crypto';
import { CODE_LENGTH, CODE_LETTERS } from '../shared/protocol/room-code.js';
import { keptRoomId } from './store/kept-rooms.js';
import type { Store } from './store/store.js';

const CODE = new RegExp(`^[${CODE_LETTERS}]+$`);

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

/** It takes any text. It refuses if the database cannot say. */
export async function isKeptCode(store: Store, code: string): Promise<boolean> {
  return CODE.test(code) && (await store.lookUp((db) => keptRoomId(db, code))) !== null;
}
