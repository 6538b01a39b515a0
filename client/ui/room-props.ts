import type { RoomInfo } from '../../shared/protocol/messages.js';
import type { LiveRace } from '../net/live-race.js';
import type { Visit } from '../state/visit.js';

export interface RoomProps {
  visit: Visit;
  room: RoomInfo;
}

export interface RaceProps extends RoomProps {
  race: LiveRace;
}
