// Plain JavaScript in old syntax, because it runs before anything is built, and on a Node that can run nothing else here.
import { readFileSync } from 'fs';

// The build puts this code in dist/node, which is as far from package.json.
const manifest = new URL(/* @vite-ignore */ '../../package.json', import.meta.url);
const ranges = JSON.parse(readFileSync(manifest, 'utf8')).engines.node.split(' || ');
const [major, minor] = process.versions.node.split('.').map(Number);

/** Each range is `^MAJOR.MINOR.0` or `>=MAJOR.MINOR.0`. */
const lines = ranges.map((range) => {
  const [first, least] = range.match(/\d+/g).map(Number);
  const isOpen = range.startsWith('>=');
  return {
    fits: major === first ? minor >= least : isOpen && major > first,
    words: isOpen ? `${first} or later` : `${first} (from ${first}.${least})`,
  };
});

if (!lines.some(({ fits }) => fits)) {
  const wanted = lines.map(({ words }) => words).join(', or ');
  console.error(`Mazerush needs Node ${wanted}. This is Node ${process.versions.node}.`);
  process.exit(1);
}
