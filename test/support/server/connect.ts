import { Connection } from '../../../client/net/connection.js';
import { LiveRace } from '../../../client/net/live-race.js';

/** The real client connection, as a page has it once the race's code has been downloaded. */
export function connect(options) {
  const connection = new Connection({ onChange() {}, ...options });
  connection.session.runRacesWith(LiveRace);
  return connection;
}
