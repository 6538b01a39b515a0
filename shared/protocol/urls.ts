/** Every URL is built here, from a base such as `https://example.org/maze/`, so that sub-paths and proxies work. */
export function urlFor(base: string, path: string): string {
  return new URL(path, base.endsWith('/') ? base : `${base}/`).href;
}

export const paths = {
  home: '',
  room: (code: string): string => `r/${encodeURIComponent(code)}`,
  rooms: 'api/rooms',
  findRoom: 'api/rooms/find',
  demo: 'api/demo',
  socket: (processId: string): string => `socket/${processId}/`,
} as const;
