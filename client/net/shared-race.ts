import { entrantAt, type Look, racerNumber } from '../../shared/race/entrants.js';
import type { RaceState } from '../../shared/race/state.js';
import type { Picture } from '../picture/picture.js';
import type { LeadClock } from './clock.js';
import { LiveRace } from './live-race.js';
import type { Session } from './session.js';

/** For the sessions of those who share a screen. With one clock, a press is stamped for the tick that is drawn next. The owner's session predicts everyone else. */
export function racesOn(clock: LeadClock): typeof LiveRace {
  return class extends LiveRace {
    constructor(snapshot: LiveRace['snapshot'], memberId: string | null) {
      super(snapshot, memberId, () => clock.nowMs(), { predictsOthers: false });
    }
  };
}

/** Teammates wear one kit, so those at one screen need their own looks beside it. */
export function ownLookOf({ snapshot, scenery }: LiveRace, racer: number): Look | undefined {
  return scenery.entrants === snapshot.entrants ? undefined : entrantAt(snapshot, racer).look;
}

/** Someone who shares a screen. Their session is null while they are away. */
export interface SofaSeat {
  readonly id: string | null;
  readonly session: Session | null;
}

/** A race as a shared screen shows it. Only a racer's own session knows of their presses at once, so each is taken from there. */
export class SharedRace {
  /** The racers of those at this screen, the owner's first. */
  readonly racers: readonly number[];

  constructor(
    private readonly main: LiveRace,
    private readonly seats: readonly SofaSeat[],
  ) {
    const others = seats.map(({ id }) => racerNumber(main.scenery.entrants, id));
    this.racers = [main.self, ...others].filter((racer) => racer !== null);
  }

  /** Null where the owner is the only one of them in the race. In fog, whoever has joined since its start waits for the next. */
  static of(main: LiveRace, seats: readonly SofaSeat[]): SharedRace | null {
    const shared = new SharedRace(main, seats);
    return !main.scenery.fog && shared.racers.some((racer) => racer !== main.self) ? shared : null;
  }

  get state(): RaceState {
    const { state } = this.main;
    const racers = [...state.racers];
    for (const [self, race] of this.ownRaces())
      racers[self] = race.prediction.peek(state.tick).racers[self] ?? null;
    return { ...state, racers };
  }

  picture(tick: number = this.main.tick): Picture {
    const picture = this.main.picture(null, tick);
    const [figures, racers] = [[...picture.racers], [...picture.state.racers]];
    for (const [self, race] of this.ownRaces()) {
      const own = race.picture(null, tick);
      figures[self] = own.racers[self] ?? null;
      racers[self] = own.state.racers[self] ?? null;
    }
    for (const racer of this.racers)
      figures[racer] &&= {
        ...figures[racer],
        entrant: entrantAt(picture.scenery, racer),
        ownLook: ownLookOf(this.main, racer),
      };
    return {
      ...picture,
      racers: figures,
      state: { ...picture.state, racers },
      self: null,
      sharing: this.racers,
    };
  }

  private ownRaces(): [racer: number, LiveRace][] {
    return this.seats.flatMap(({ session }): [number, LiveRace][] => {
      const race = session?.race;
      return race?.snapshot.serial === this.main.snapshot.serial && race.self !== null
        ? [[race.self, race]]
        : [];
    });
  }
}
