import type { Frame, RacerUpdate } from '../../../shared/protocol/frame.js';
import { isSameRacer } from '../../../shared/protocol/racer-codec.js';
import { type Replica, stepReplica, updateRacers } from '../../../shared/protocol/replica.js';
import { type Command, isOnTile, subjectOf } from '../../../shared/race/commands.js';
import { viewFor, type ViewSource } from '../../../shared/race/view.js';

/** Each message costs the server about the same, so a frame with no news is skipped, for up to this long. */
const QUIET_TICKS = 24;

/** The frames for everyone who shares one view of a race. */
export interface FrameStream {
  /** Brings an empty replica to where the stream is. */
  snapshot(): Frame;
  /** `issued` holds the race's commands that are new since the last call. Null if there is nothing to send. */
  next(issued: readonly Command[]): Frame | null;
}

function commandsIn({ state, pending }: Replica): Command[] {
  return [...state.chasers.filter((stride) => stride !== null), ...state.barriers, ...pending];
}

function wholeFrame(replica: Replica): Frame {
  const { tick, racers } = replica.state;
  return { tick, commands: commandsIn(replica), learned: [], features: [], racers: [...racers.entries()] };
}

/** Without fog a client has everything, so the commands are all that it needs. */
class OpenStream implements FrameStream {
  private sentTick: number;

  constructor(private readonly race: ViewSource) {
    this.sentTick = race.state.tick;
  }

  snapshot(): Frame {
    return wholeFrame(this.race);
  }

  next(issued: readonly Command[]): Frame | null {
    const { tick } = this.race.state;
    if (issued.length === 0 && tick - this.sentTick < QUIET_TICKS) return null;
    this.sentTick = tick;
    return { tick, commands: issued, learned: [], features: [], racers: [] };
  }
}

/**
 * In fog, a client may step another racer wrongly, for want of a far wall or chaser. So this steps the client's
 * own copy, and sends a racer only when that copy comes out different. It holds for any rule that `step` has.
 */
class FogStream implements FrameStream {
  private sent: Replica;
  private tilesSent: number;

  constructor(
    private readonly race: ViewSource,
    private readonly viewer: number,
  ) {
    this.sent = viewFor(race, viewer);
    this.tilesSent = race.sights[viewer]!.map.discovered.length;
  }

  snapshot(): Frame {
    return wholeFrame(this.sent);
  }

  next(issued: readonly Command[]): Frame | null {
    const view = viewFor(this.race, this.viewer);
    const { tick, racers: seen } = view.state;
    const commands = this.unsentCommands(view, issued);
    const guess = stepReplica(view.level, this.sent, tick, commands);
    const racers: RacerUpdate[] = [...seen.entries()].filter(
      ([index, racer]) => !isSameRacer(racer, guess.state.racers[index] ?? null),
    );
    const { tiles, features, discovered } = this.race.sights[this.viewer]!.map;
    const learned = discovered.slice(this.tilesSent).toSorted((a, b) => a - b);
    const hasNews = commands.length + racers.length + learned.length > 0;
    if (!hasNews && tick - this.sent.state.tick < QUIET_TICKS) return null;
    this.sent = updateRacers(guess, racers);
    this.tilesSent = discovered.length;
    return {
      tick,
      commands,
      racers,
      learned: learned.map((tile) => [tile, tiles[tile]!]),
      features: learned.filter((tile) => features.has(tile)).map((tile) => [tile, features.get(tile)!]),
    };
  }

  private unsentCommands(view: Replica, issued: readonly Command[]): Command[] {
    const stayedInView = (racer: number): boolean =>
      this.sent.state.racers[racer] !== null && view.state.racers[racer] !== null;
    // These came so late that they were carried out before any view showed them as pending.
    const settled = issued.filter(
      (command) => command.tick <= view.state.tick && !isOnTile(command) && stayedInView(subjectOf(command)),
    );
    const known = commandsIn(this.sent);
    return [...settled, ...commandsIn(view).filter((command) => !known.includes(command))];
  }
}

export function openFrameStream(race: ViewSource, viewer: number): FrameStream {
  return race.fog ? new FogStream(race, viewer) : new OpenStream(race);
}
