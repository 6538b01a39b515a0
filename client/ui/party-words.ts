import type { TwistName } from '../../shared/party/twists.js';
import type { Power } from '../../shared/powers/power.js';

/** What each power does, for someone who has just been dealt it. */
export const POWER_HINTS: Record<Power, string> = {
  guide: 'runs you along the shortest way',
  drill: 'takes you through one wall',
  barrier: 'blocks the way behind you',
  strike: 'stuns the racers ahead',
  lure: 'sets the chasers on the leader',
};

export const TWIST_WORDS: Record<TwistName, { title: string; blurb: string }> = {
  fog: { title: 'Fog', blurb: 'You see only what is near' },
  swarm: { title: 'Swarm', blurb: 'Six chasers are loose' },
  sprint: { title: 'Sprint', blurb: 'A tiny maze, over fast' },
  storm: { title: 'Storm', blurb: 'Every power is a Strike' },
  moles: { title: 'Moles', blurb: 'Every power is a Drill' },
  turbo: { title: 'Turbo', blurb: 'Dash twice as often' },
  teams: { title: 'Teams', blurb: 'Two teams share their keys' },
  escape: { title: 'Escape', blurb: 'All of you against the clock' },
  hunt: { title: 'Hunt', blurb: 'Players steer the chasers' },
};
