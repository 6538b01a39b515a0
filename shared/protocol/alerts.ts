/** What a member is told when somebody else's action changes things for them. */
export const ALERTS = {
  aborted: 'The host stopped the race. Nothing was scored.',
  restarted: 'The host started the race again.',
  'ended-early': 'The host ended the race early.',
  'match-ended': 'The host ended the match.',
  'settings-changed': 'The host changed the settings.',
  'cup-held': 'The next round could not start, so the game is on hold.',
  'ready-again': 'Press Ready again when you are.',
  'lost-place': 'Every racing place is taken, so you watch until one is free.',
  'got-place': 'A place is free, so you are in the next race.',
} as const;

export type AlertName = keyof typeof ALERTS;
