import { sum } from '../../shared/lists.js';
import { Refusal } from '../../shared/protocol/errors.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import { lineUpFor, roundSettings } from './lineup.js';
import type { Room } from './room.js';

function botsPlanned(room: Room): number {
  const { customMaze } = roundSettings(room);
  const { entrants, chasers } = lineUpFor(room);
  const rivals = entrants.filter(({ skill }) => skill !== null).length;
  return rivals + (customMaze === null ? chasers : decodeLayout(customMaze).lairs.length);
}

function botsRacing({ phase }: Room): number {
  return phase.name === 'race' ? phase.race.rivals.length + phase.race.chasers.length : 0;
}

/** Refuses the race that `planned` would start, if it would take its opener past `limit` bots. Each holds memory, however idle. */
export function checkBotQuota(planned: Room, rooms: Iterable<Room>, limit: number): void {
  const others = [...rooms].filter(({ code, opener }) => opener === planned.opener && code !== planned.code);
  if (botsPlanned(planned) + sum(others.map(botsRacing)) > limit) throw new Refusal('too-many-bots');
}
