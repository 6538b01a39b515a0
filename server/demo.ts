import type { Steps } from '../shared/base/steps.js';
import { type ReplayFile, toReplayFile } from '../shared/protocol/replay-file.js';
import type { Entrant } from '../shared/race/entrants.js';
import { type Skill, TRAITS } from '../shared/race/skills.js';
import { FRAME_TICKS } from '../shared/race/timing.js';
import { buildingLevel } from './engine/levels/build.js';
import { advance, createRace, isOver, recordingOf, standingsOf } from './engine/race/race.js';
import { newRival } from './engine/room/lobby/rivals.js';

const FIELD: readonly Skill[] = ['expert', 'hard', 'hard', 'normal', 'normal', 'normal'];

/** The bot race that plays behind the front page. The server records it, so it always follows today's rules. */
export function* recordingDemo(): Steps<ReplayFile> {
  const level = yield* buildingLevel('front page', {
    world: 'neon',
    size: 'medium',
    style: 'wilson',
    keys: 3,
    lairs: 3,
  });
  const race = createRace({
    level,
    fog: false,
    seed: 'front page',
    traits: FIELD.map((skill) => TRAITS[skill]),
  });
  while (!isOver(race)) {
    yield;
    advance(race, race.state.tick + FRAME_TICKS);
  }
  const entrants: Entrant[] = [];
  for (const [index, skill] of FIELD.entries()) entrants.push(newRival(index, skill, entrants));
  return toReplayFile(recordingOf(race), entrants, standingsOf(race));
}
