#!/usr/bin/env node
import './check-node.js';

// Loaded only after that check, and without `await`, since another Node may fail on either with a stack trace.
// The build puts this file at dist/node/cli.js, and the client beside that folder.
void import('./built.js').then(({ runBuilt }) =>
  runBuilt(new URL(/* @vite-ignore */ '../client', import.meta.url)),
);
