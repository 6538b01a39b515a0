/** What a member is told when somebody else's action changes things for them. */
export type AlertName =
  | 'aborted'
  | 'restarted'
  | 'ended-early'
  | 'match-ended'
  | 'settings-changed'
  | 'fog-lifted'
  | 'cup-held'
  | 'saved-late'
  | 'ready-again'
  | 'racer-left'
  | 'lost-place'
  | 'got-place'
  | 'old-place'
  | 'record-reset';
