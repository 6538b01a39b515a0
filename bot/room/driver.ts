import type { LiveRace } from '../../client/net/live-race.js';
import type { Session } from '../../client/net/session.js';
import type { RaceView } from '../../shared/race/view.js';
import { Pilot } from '../pilot.js';
import type { Solver } from '../program.js';
import type { Mistake } from '../protocol/judge.js';

function viewAt({ scenery: { level, fog }, prediction }: LiveRace, tick: number): RaceView {
  return { level, fog, state: prediction.peek(tick), pending: prediction.commands };
}

interface Stint {
  readonly race: LiveRace;
  readonly pilot: Pilot;
  /** The last tick that has had its presses. */
  tick: number;
}

/** Puts a pilot at the controls of a session, as a person at the keys would be. */
export class Driver {
  private stint: Stint | null = null;
  private isAsking = false;
  /** The kinds of mistake that have been reported in each race. */
  private readonly reported = new Set<string>();

  constructor(
    private readonly solver: Solver,
    private readonly report: (line: string) => void,
  ) {}

  /** Call it about once a tick. After a delay it catches up, and its presses still land on their own ticks. */
  drive(session: Session): void {
    const { race } = session;
    if (!race?.ownRacer || race.self === null || race.isPaused) return;
    const settled = race.prediction.confirmed.tick;
    // A pause or a new connection brings a new snapshot, and the program is asked afresh.
    if (this.stint?.race !== race) {
      const { serial: raceNumber, trail } = race.snapshot;
      const tick = Math.floor(race.tick);
      this.stint = {
        race,
        tick,
        pilot: new Pilot(viewAt(race, tick), { racer: race.self, raceNumber, trail }),
      };
    }
    const { stint } = this;
    if (race.countdownMs > 0) return this.askIfDue(stint);
    for (stint.tick = Math.max(stint.tick, settled); stint.tick <= race.tick; stint.tick++) {
      stint.pilot.see(viewAt(race, stint.tick));
      this.askIfDue(stint);
      for (const action of stint.pilot.presses()) session.act(action, stint.tick + 1);
    }
  }

  private askIfDue({ race, pilot }: Stint): void {
    const question = this.isAsking ? null : pilot.question(this.solver.wantsOften);
    if (!question) return;
    this.isAsking = true;
    this.solver.ask(question.text).then(
      (answer) => {
        this.isAsking = false;
        const mistake = pilot.take(question, answer);
        if (mistake) this.reportOnce(race.snapshot.serial, mistake);
      },
      // Whoever started the program hears of its failure.
      () => {},
    );
  }

  private reportOnce(raceNumber: number, { kind, text }: Mistake): void {
    const key = `${raceNumber} ${kind}`;
    if (!this.reported.has(key)) this.report(`Race ${raceNumber}: ${text}`);
    this.reported.add(key);
  }
}
