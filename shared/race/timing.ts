import { TICK_MS } from './rules.js';

export const COUNTDOWN_MS = 3000;
/** For someone alone who has just raced the same maze. */
export const RETRY_COUNTDOWN_MS = 700;

/** The server judges the race this far behind its clock, so a command up to 250 ms late still lands on its stamp. */
export const LATE_TICKS = 15;

/** A stamp further than this ahead of the server's clock is dropped. */
export const EARLY_TICKS = 60;

/** Fewer frames cost the server less. With a longer gap, a dash at 300 ms would outrun the tiles known in fog. */
export const FRAME_TICKS = 8;
export const FRAME_MS = FRAME_TICKS * TICK_MS;

/** The fuse. Strides and effects are issued this far past the settled tick: 600 ms or more before they act. */
export const COMMIT_TICKS = LATE_TICKS + 36 + FRAME_TICKS;

/** Rivals act 333 ms ahead of the server's clock, as a distant client would, so screens learn their turns in time. */
export const RIVAL_LEAD_TICKS = LATE_TICKS + 20;

/** A client's clock runs ahead by its uplink delay and this much more. */
export const CLIENT_SLACK_MS = 70;

/** The round trip up to which lag costs a racer nothing. */
export const FAIR_ROUND_TRIP_MS = 300;
