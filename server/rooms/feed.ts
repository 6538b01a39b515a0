import type { Tile } from '../../shared/maze/grid.js';
import { levelToWire } from '../../shared/protocol/wire-level.js';
import { encodeFrame } from '../../shared/protocol/frame.js';
import { racerNumber } from '../../shared/protocol/messages.js';
import type { Command } from '../../shared/race/commands.js';
import { isRunning } from '../../shared/race/state.js';
import { type RaceView, viewFor } from '../../shared/race/view.js';
import { racerOf } from '../race/race.js';
import { roomInfo } from './info.js';
import { type Member, type RacePhase, type Room, type RoomContext, sendTo } from './room.js';

/** Cost is by the message, so a frame with no news is skipped, for up to this long. */
const QUIET_TICKS = 24;

/** In fog, whose view a member gets. Null for one who may see nothing. */
export function viewerOf(room: Room, phase: RacePhase, member: Member): number | null {
  const own = racerNumber(phase.entrants, member.id);
  if (!room.settings.watchInFog || (own !== null && isRunning(racerOf(phase.race, own)))) return own;
  return member.following ?? own ?? 0;
}

function wholeView({ level, state, pending }: RaceView, learned: readonly Tile[]): string {
  const tiles = learned.map((tile) => [tile, level.maze.tiles[tile]!] as const);
  return encodeFrame({ tick: state.tick, state, commands: pending, learned: tiles });
}

/** Members with the same view share one message. Without fog, that is all of them. */
function audiences(room: Room, phase: RacePhase, members: readonly Member[]): Map<number, Member[]> {
  const byViewer = new Map<number, Member[]>();
  for (const member of members) {
    const viewer = phase.race.sights ? viewerOf(room, phase, member) : 0;
    if (viewer !== null) byViewer.set(viewer, [...(byViewer.get(viewer) ?? []), member]);
  }
  return byViewer;
}

export function sendSnapshots(
  room: Room,
  phase: RacePhase,
  members: readonly Member[],
  context: RoomContext,
): void {
  const { race, entrants, startsAtMs, goTick } = phase;
  for (const [viewer, audience] of audiences(room, phase, members)) {
    const view = viewFor(race, viewer);
    const snapshot = {
      serial: room.raceCount,
      startsAtMs,
      goTick,
      level: levelToWire(view.level),
      entrants,
      fog: view.fogged ? { viewer, trail: [...new Set(race.trails[viewer])] } : null,
      frame: wholeView(view, []),
    };
    sendTo(audience, { type: 'snapshot', snapshot }, context);
  }
}

/** Brings one member up to date with whatever is going on. */
export function sendCurrentState(room: Room, member: Member, context: RoomContext): void {
  const { phase } = room;
  if (phase.name === 'race') sendSnapshots(room, phase, [member], context);
  if (phase.name === 'results') sendTo([member], { type: 'results', results: phase.results }, context);
  // Last, so that a client is never told of a race or results that it does not have yet.
  sendTo([member], { type: 'room', room: roomInfo(room) }, context);
}

export function sendFrames(
  room: Room,
  phase: RacePhase,
  fresh: readonly Command[],
  context: RoomContext,
): void {
  const { race } = phase;
  const { tick } = race.state;
  if (!race.sights) {
    if (fresh.length === 0 && tick - phase.lastFrameTick < QUIET_TICKS) return;
    sendTo(room.members, encodeFrame({ tick, state: null, commands: fresh, learned: [] }), context);
  } else if (fresh.length > 0 || tick > phase.lastFrameTick) {
    const byViewer = audiences(room, phase, room.members);
    race.sights.forEach(({ map }, viewer) => {
      const learned = map.fresh.splice(0);
      const audience = byViewer.get(viewer);
      if (audience) sendTo(audience, wholeView(viewFor(race, viewer), learned), context);
    });
  }
  phase.lastFrameTick = tick;
}
