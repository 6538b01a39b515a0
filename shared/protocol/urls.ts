/** Every URL is built here, from a base such as `https://example.org/maze/`, so that sub-paths and proxies work. */
export function urlFor(base: string, path: string): string {
  return new URL(path, base.endsWith('/') ? base : `${base}/`).href;
}

/** As Express writes them. */
export const PAGE_ROUTES = [
  '/',
  '/r/*code',
  '/replay',
  '/replay/:id',
  '/cup/:id',
  '/daily',
  '/tour',
  '/profile',
  '/editor',
];

export const paths = {
  home: '',
  room: (code: string): string => `r/${encodeURIComponent(code)}`,
  screen: (code: string): string => `${paths.room(code)}/screen`,
  editor: 'editor',
  daily: 'daily',
  tour: 'tour',
  profile: 'profile',
  openReplay: 'replay',
  replay: (id: string): string => `replay/${id}`,
  replayFile: (id: string): string => `api/replays/${id}`,
  cup: (id: string): string => `cup/${id}`,
  cupRecord: (id: string): string => `api/cups/${id}`,
  previewPicture: (world: string): string => `assets/preview-${world}.png`,
  serviceWorker: 'service-worker.js',
  board: 'api/board',
  name: 'api/name',
  progress: 'api/tour',
  stageRun: 'api/tour/run',
  runs: 'api/runs',
  cups: 'api/cups',
  keepProfile: 'api/profile',
  recallProfile: 'api/profile/recall',
  replaceSecret: 'api/profile/replace',
  rooms: 'api/rooms',
  ownRooms: 'api/rooms/mine',
  dailyTimes: 'api/rooms/daily',
  findRoom: 'api/rooms/find',
  site: 'api/site',
  socket: (processId: string): string => `socket/${processId}/`,
} as const;
