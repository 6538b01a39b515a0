import { Connection } from '../../../client/net/connection.js';
import { LiveRace } from '../../../client/net/live-race.js';
import { SocketTransport } from '../../../client/net/socket.js';

/** The real client connection, as a page has it once the race's code has been downloaded. */
export function connect({ base, transport = new SocketTransport(base), ...options }) {
  const connection = new Connection({ transport, onChange() {}, ...options });
  connection.session.runRacesWith(LiveRace);
  return connection;
}
