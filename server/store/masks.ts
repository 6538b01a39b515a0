import type { ShownCup } from '../../shared/formats/cup/record.js';
import type { ReplayFile } from '../../shared/protocol/replay-file.js';
import { isMadeUp, madeUpName } from '../engine/room/moderation/made-up-names.js';
import { renamed } from '../engine/room/moderation/names.js';

// A classroom server may hold what was stored before it was one. That is masked as it is served, and left as it is on disk.

/** Gives each seed one name, which nobody else has. A made-up name stays, since it is what its racer was called. */
function namer(present: readonly { readonly name: string }[]): (seed: string, name: string) => string {
  const taken = new Set(present.map(({ name }) => name));
  const names = new Map<string, string>();
  return (seed, name) => {
    if (isMadeUp(name)) return name;
    const madeUp = names.get(seed) ?? madeUpName(seed, taken);
    names.set(seed, madeUp);
    taken.add(madeUp);
    return madeUp;
  };
}

/** `players` is by racer, so that each is called what the daily board calls them. Two tabs may have one player. */
export function maskedReplay(file: ReplayFile, id: string, players: ReadonlyMap<number, string>): ReplayFile {
  const nameFor = namer(file.racers);
  const seeds = file.racers.map((_, racer) => players.get(racer));
  const racers = file.racers.map((racer, number) => {
    const seed = (seeds.indexOf(seeds[number]) === number ? seeds[number] : undefined) ?? `${id} ${number}`;
    return racer.skill ? racer : { ...racer, name: nameFor(seed, racer.name) };
  });
  return { ...file, racers };
}

export function maskedCup(cup: ShownCup, id: string): ShownCup {
  const nameFor = namer(cup.standings.map(({ entrant }) => entrant));
  return renamed({ ...cup, roomName: null }, (person) => nameFor(`${id} ${person.id}`, person.name));
}
