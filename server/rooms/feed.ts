import type { Tile } from '../../shared/maze/grid.js';
import { courseToWire } from '../../shared/protocol/course.js';
import { encodeFrame } from '../../shared/protocol/frame.js';
import type { Command } from '../../shared/race/commands.js';
import { isRunning } from '../../shared/race/state.js';
import { type RaceView, viewFor } from '../../shared/race/view.js';
import { racerOf } from '../race/run.js';
import { roomInfo } from './info.js';
import { type Member, type RacePhase, racerNumber, type Room, type Surroundings, tell } from './room.js';

/** Cost is by the message, so a frame with no news is skipped, for up to this long. */
const QUIET_TICKS = 24;

/** In fog, whose view a member gets. Null for one who may see nothing. */
export function eyeOf(room: Room, phase: RacePhase, member: Member): number | null {
  const own = racerNumber(phase, member);
  if (!room.settings.watchInFog || (own !== null && isRunning(racerOf(phase.run, own)))) return own;
  return member.following ?? own ?? 0;
}

function wholeView({ course, state, pending }: RaceView, learned: readonly Tile[]): string {
  const tiles = learned.map((tile) => [tile, course.maze.tiles[tile]!] as const);
  return encodeFrame({ tick: state.tick, state, commands: pending, learned: tiles });
}

export function sendSnapshot(room: Room, phase: RacePhase, member: Member, world: Surroundings): void {
  const { run, entrants, startsAtMs, goTick } = phase;
  const eye = run.outlooks ? eyeOf(room, phase, member) : 0;
  if (eye === null) return;
  const view = viewFor(run, eye);
  const snapshot = {
    serial: room.raceCount,
    startsAtMs,
    goTick,
    course: courseToWire(view.course),
    entrants,
    self: racerNumber(phase, member),
    fog: view.fogged ? { eye, trail: [...new Set(run.trails[eye])] } : null,
    frame: wholeView(view, []),
  };
  tell([member], { type: 'snapshot', snapshot }, world);
}

/** Brings one member up to date with whatever is going on. */
export function catchUp(room: Room, member: Member, world: Surroundings): void {
  const { phase } = room;
  if (phase.name === 'race') sendSnapshot(room, phase, member, world);
  if (phase.name === 'results') tell([member], { type: 'results', results: phase.results }, world);
  // Last, so that a client is never told of a race or results that it does not have yet.
  tell([member], { type: 'room', room: roomInfo(room) }, world);
}

/** Members with the same view share one message. */
export function sendFrames(
  room: Room,
  phase: RacePhase,
  fresh: readonly Command[],
  world: Surroundings,
): void {
  const { run } = phase;
  const { tick } = viewFor(run, 0).state;
  if (!run.outlooks) {
    if (fresh.length === 0 && tick - phase.lastFrameTick < QUIET_TICKS) return;
    tell(room.members, encodeFrame({ tick, state: null, commands: fresh, learned: [] }), world);
  } else if (fresh.length > 0 || tick > phase.lastFrameTick) {
    const eyes = room.members.map((member) => eyeOf(room, phase, member));
    run.outlooks.forEach(({ chart }, eye) => {
      const learned = chart.fresh.splice(0);
      const audience = room.members.filter((_, index) => eyes[index] === eye);
      if (audience.length > 0) tell(audience, wholeView(viewFor(run, eye), learned), world);
    });
  }
  phase.lastFrameTick = tick;
}
