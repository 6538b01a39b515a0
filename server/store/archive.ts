import { isDeepStrictEqual, promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { calendarAround, DAY_MS, dayOf, isBoardClosed, streakOf } from '../../shared/base/days.js';
import type { DailyBoard } from '../../shared/protocol/daily.js';
import { Refusal } from '../../shared/protocol/errors.js';
import type { ReplayFile } from '../../shared/protocol/replay-file.js';
import type { RecentCup, ShownCup } from '../../shared/formats/cup/record.js';
import type { Person } from '../../shared/race/entrants.js';
import type { RecentRun } from '../../shared/protocol/runs.js';
import type { Steps } from '../../shared/base/steps.js';
import { bestFrom, carriedOver, type Progress } from '../../shared/formats/tour/progress.js';
import { buildingDailyCourse, type DailyCourse } from '../engine/levels/daily.js';
import type { RaceRecord } from '../engine/room/room.js';
import { enterRun, readBoard, renameEntries } from './board.js';
import { insertCup, readCup, recentCups } from './cups.js';
import { courseOfDay, hasFinished, medalsOn, offerCourse, timesByDay } from './days.js';
import { maskedCup, maskedReplay } from './masks.js';
import { insertReplay, loadReplay } from './replays.js';
import { insertRuns, playersIn, recentRuns } from './runs.js';
import type { Store } from './store.js';
import { keepBest, readProgress } from './tour.js';

/** Past this the database is not keeping up, and saves are refused instead of piling up in memory. */
const MAX_SAVES_WAITING = 1000;

const ID = /^[\w-]{1,64}$/;

const inflate = promisify(gunzip);

export class ConflictingResult extends Error {}

async function fileIn(gzipped: Buffer): Promise<ReplayFile> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written by `save`
  return JSON.parse(String(await inflate(gzipped))) as ReplayFile;
}

/** A stage's run may come from its room and from its player's browser, with one tick's commands in another order. */
function isSameResult(one: ReplayFile, other: ReplayFile): boolean {
  return (['maze', 'endTick', 'results'] as const).every((part) => isDeepStrictEqual(one[part], other[part]));
}

/** Replays, cups, the daily race and the tour: what outlives a room. */
export class Archive {
  private readonly saving = new Set<Promise<number>>();
  /** By day. Everyone who asks before a course is stored waits for the same one. */
  private readonly coursesUnderWay = new Map<string, Promise<DailyCourse>>();

  constructor(
    readonly store: Store,
    private readonly dateMs: () => number,
    private readonly secret: () => string,
    private readonly run: <Result>(steps: Steps<Result>) => Promise<Result>,
    /** It then serves no name that anyone typed. */
    private readonly isClassroom = false,
  ) {}

  /** Resolves once the race is on disk, with the bytes that it took. Saving the same record again changes nothing. */
  async save(record: RaceRecord): Promise<number> {
    if (this.saving.size >= MAX_SAVES_WAITING) throw new Error('Too many races are waiting to be saved.');
    const write = this.write(record);
    this.saving.add(write);
    return write.finally(() => this.saving.delete(write));
  }

  async replay(id: string): Promise<Buffer> {
    const gzipped = await this.storedReplay(id);
    if (!this.isClassroom) return gzipped;
    const players = await playersIn(await this.store.database(), id);
    return promisify(gzip)(JSON.stringify(maskedReplay(await fileIn(gzipped), id, players)));
  }

  /** A replay holds its whole maze, so one of today's maze in fog is only for those who have finished that. */
  async replayFor(id: string, player?: string): Promise<Buffer> {
    const gzipped = await this.replay(id);
    const db = await this.store.database();
    const course = await courseOfDay(db, dayOf(this.dateMs()));
    if (!course?.terms.fog || (await fileIn(gzipped)).maze !== course.maze) return gzipped;
    if (player !== undefined && (await hasFinished(db, player, course.day))) return gzipped;
    throw new Refusal('maze-hidden');
  }

  async replayFile(id: string): Promise<ReplayFile> {
    return fileIn(await this.replay(id));
  }

  async rename(player: string, { name, look }: Omit<Person, 'id'>): Promise<void> {
    await renameEntries(await this.store.database(), player, this.isClassroom ? { look } : { name, look });
  }

  async runs(player: string): Promise<RecentRun[]> {
    return recentRuns(await this.store.database(), player);
  }

  async cup(id: string): Promise<ShownCup> {
    const cup = ID.test(id) ? await readCup(await this.store.database(), id) : null;
    if (!cup) throw new Refusal('no-such-cup');
    return this.isClassroom ? maskedCup(cup, id) : cup;
  }

  async cups(player: string): Promise<RecentCup[]> {
    const cups = await recentCups(await this.store.database(), player);
    return this.isClassroom ? cups.map((cup) => ({ ...cup, roomName: null })) : cups;
  }

  /** Built from a secret when it is first asked for, so nobody can work it out ahead. */
  async todaysCourse(): Promise<DailyCourse> {
    const db = await this.store.database();
    const day = dayOf(this.dateMs());
    const stored = await courseOfDay(db, day);
    if (stored) return stored;
    const course =
      this.coursesUnderWay.get(day) ??
      this.run(buildingDailyCourse(this.secret(), day))
        .then((built) => offerCourse(db, built))
        .finally(() => this.coursesUnderWay.delete(day));
    this.coursesUnderWay.set(day, course);
    return course;
  }

  /** Today's, unless an earlier day is named. */
  async course(day?: string): Promise<DailyCourse> {
    const isToday = day === undefined || day === dayOf(this.dateMs());
    const course = isToday ? await this.todaysCourse() : await courseOfDay(await this.store.database(), day);
    if (!course) throw new Refusal('no-such-day');
    return course;
  }

  async board(player: string, wantedDay?: string): Promise<DailyBoard> {
    const db = await this.store.database();
    const todays = await this.todaysCourse();
    const today = todays.day;
    const course = (wantedDay ?? today) === today ? todays : await this.course(wantedDay);
    const { day, maze, terms } = course;
    const times = await timesByDay(db, player);
    return {
      ...course,
      maze: terms.fog && day === today ? null : maze,
      today,
      nextInMs: Date.parse(today) + DAY_MS - this.dateMs(),
      streak: streakOf(new Set(times.keys()), today),
      medals: await medalsOn(db, times, calendarAround(day, today)),
      ...(await readBoard(db, day, player, this.isClassroom)),
    };
  }

  async progress(player: string): Promise<Progress> {
    return readProgress(await this.store.database(), player);
  }

  /** Stores the medals that a browser's wins on the ladder are worth. */
  async carryOver(player: string, ladderWins: number): Promise<void> {
    await (await this.store.database()).transaction().execute(async (transaction) => {
      for (const [stage, best] of Object.entries(carriedOver(ladderWins)))
        if (best) await keepBest(transaction, player, Number(stage), best);
    });
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.saving);
    await this.store.close();
  }

  private async storedReplay(id: string): Promise<Buffer> {
    const gzipped = ID.test(id) ? await loadReplay(await this.store.database(), id) : null;
    if (!gzipped) throw new Refusal('no-such-replay');
    return gzipped;
  }

  private async write(record: RaceRecord): Promise<number> {
    const { id, file, daily, runs, tour, cup } = record;
    const gzipped = await promisify(gzip)(JSON.stringify(file));
    const db = await this.store.database();
    // A save that comes late counts from the finish, so it neither misses the day's board nor loses a tie.
    const nowMs = record.finishedMs ?? this.dateMs();
    const bytes = await db.transaction().execute(async (transaction) => {
      const taken = await insertReplay(transaction, id, gzipped, runs.length, nowMs);
      if (taken === 0) return 0;
      await insertRuns(transaction, record, nowMs);
      if (daily && !isBoardClosed(daily.day, nowMs)) await enterRun(transaction, daily, id, nowMs);
      const best = tour && bestFrom(tour, id);
      if (best) await keepBest(transaction, tour.player, tour.stage, best);
      if (cup) await insertCup(transaction, id, cup);
      return taken;
    });
    if (bytes === 0 && !isSameResult(await fileIn(await this.storedReplay(id)), file)) {
      throw new ConflictingResult('Another result is already stored for this round.');
    }
    return bytes;
  }
}
