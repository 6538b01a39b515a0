import type { GroupInfo } from '../../shared/protocol/group.js';
import type { Results, RoomInfo } from '../../shared/protocol/messages.js';
import type { LiveRace } from '../net/live-race.js';
import type { RoomClient } from '../state/room-client.js';

export interface RoomProps {
  client: RoomClient;
  room: RoomInfo;
}

export interface GroupProps extends RoomProps {
  group: GroupInfo;
}

export interface RaceProps extends RoomProps {
  race: LiveRace;
}

export interface ResultsProps extends RoomProps {
  results: Results;
}
