// Made by `scripts/showcase.ts`.

declare module 'virtual:demo-race' {
  const file: import('../shared/protocol/replay-file.js').ReplayFile;
  export default file;
}

declare module 'virtual:world-samples' {
  /** A maze link's text for each world. */
  const links: Record<import('../shared/maze/worlds.js').WorldName, string>;
  export default links;
}
