/** `#` is wall, `.` floor, and `S` and `E` the ends, until `written` gives them other symbols. */
export const PLAN = [
  '#########',
  '#S..#...#',
  '###.#.#.#',
  '#...#.#.#',
  '#.###.#.#',
  '#.....#E#',
  '#########',
];
export const written = (symbols, between = '') =>
  PLAN.map((row) => Array.from(row, (each) => symbols['#.SE'.indexOf(each)]).join(between)).join('\n');
export const WALLS = PLAN.map((row) => Array.from(row, (each) => Number(each === '#')));
export const UNMARKED = WALLS.map((row) => row.join(' ')).join('\n');
