import '../../styles/group.css';

export { GivePlace } from './give-place.js';
export { GiveRoom } from './give-room.js';
export { GroupPanel } from './group-panel.js';
export { RoomList } from './room-list.js';
export { TunnelNotice } from './tunnel-notice.js';
