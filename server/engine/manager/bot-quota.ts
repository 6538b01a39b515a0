import { sum } from '../../../shared/base/lists.js';
import { Refusal } from '../../../shared/protocol/errors.js';
import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import { nextEntrants, type Room } from '../room/room.js';
import { lineUpFor, roundSettings } from '../room/round/plan.js';
import { ADDRESSES_PER_TUNNEL, isTunnelled } from './tunnel.js';

function botsPlanned(room: Room): number {
  const { customMaze } = roundSettings(room);
  const { chasers } = lineUpFor(room);
  const rivals = nextEntrants(room).filter(({ skill }) => skill !== null).length;
  return rivals + (customMaze === null ? chasers : decodeLayout(customMaze).lairs.length);
}

function botsRacing({ phase }: Room): number {
  return phase.name === 'race' ? phase.race.rivals.length + phase.race.chasers.length : 0;
}

/** Refuses the race that `planned` would start, if it would take its opener past `limit` bots. Each holds memory, however idle. */
export function checkBotQuota(planned: Room, rooms: Iterable<Room>, limit: number): void {
  const others = [...rooms].filter(({ code }) => code !== planned.code);
  const wanted = botsPlanned(planned);
  const botsOf = (counts: (opener: string) => boolean): number =>
    wanted + sum(others.filter(({ opener }) => counts(opener)).map(botsRacing));
  const isTunnelFull = isTunnelled(planned.opener) && botsOf(isTunnelled) > limit * ADDRESSES_PER_TUNNEL;
  if (isTunnelFull || botsOf((opener) => opener === planned.opener) > limit)
    throw new Refusal('too-many-bots');
}
