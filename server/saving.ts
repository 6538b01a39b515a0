import type { RaceRecord, Room } from './rooms/room.js';
import { reportSave } from './rooms/results.js';
import type { Services } from './services.js';

/** Players are told after this long. If the save then gets through after all, they are told that too. */
const PATIENCE_MS = 6000;

/** Saves a finished race behind the room's back, and tells the room how it went. */
export async function saveRace(
  room: Room,
  record: RaceRecord,
  { manager, archive, directory, log, metrics }: Services,
): Promise<void> {
  const report = (saved: boolean): void =>
    manager.update(room, (context) => reportSave(room, record.id, saved, context));
  const timer = setTimeout(() => report(false), PATIENCE_MS);
  try {
    // The checkpoint comes first, so that a crash cannot run a round again whose result is already stored.
    if (!(await directory.persist(room))) return;
    await archive.save(record);
    report(true);
  } catch (err) {
    log.warn({ err }, 'a race was not saved');
    metrics.refused('not-saved');
    report(false);
  } finally {
    clearTimeout(timer);
  }
}
