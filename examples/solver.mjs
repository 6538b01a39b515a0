// A starter for Mazerush: breadth-first search. docs/your-own-bot.md explains it.
//
//   mazerush bot --practice 20 -- node solver.mjs

import { createInterface } from 'node:readline';

// prettier-ignore
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/** Returns the tiles in the order that they were visited, and a shortest path. */
function search(grid, you, goal) {
  // Two arrays are never the same key in a Map, so a tile's key is its text.
  const cameFrom = new Map([[String(you), null]]);
  const queue = [you];
  const seen = [];
  while (queue.length > 0) {
    const tile = queue.shift();
    seen.push(tile);
    if (String(tile) === String(goal)) {
      const path = [];
      for (let back = tile; back !== null; back = cameFrom.get(String(back))) path.unshift(back);
      return { seen, path };
    }
    for (const [down, across] of STEPS) {
      const next = [tile[0] + down, tile[1] + across];
      if (grid[next[0]]?.[next[1]] === 0 && !cameFrom.has(String(next))) {
        cameFrom.set(String(next), tile);
        queue.push(next);
      }
    }
  }
  return { seen, path: [] };
}

let grid, rows, you, goal;
for await (const line of createInterface({ input: process.stdin })) {
  const [word, ...rest] = line.split(' ');
  if (word === 'maze') {
    grid = [];
    rows = Number(rest[0]);
  } else if (grid.length < rows) {
    grid.push(line.split(' ').map(Number));
  } else if (word === 'you') {
    you = rest.map(Number);
  } else if (word === 'goal') {
    goal = rest.map(Number);
  } else if (word === 'go') {
    const { seen, path } = search(grid, you, goal);
    console.log('seen', seen.join(' '));
    console.log('path', path.join(' '));
  }
}
