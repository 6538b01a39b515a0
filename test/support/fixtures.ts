import { readFileSync } from 'node:fs';

/** What release 0.1.0 stored, written by its own code. These files are never rewritten. */
export const RELEASED = 'test/fixtures/0.1.0';

export const releasedText = (name) => readFileSync(`${RELEASED}/${name}`, 'utf8');

/** Par, and where each racer ended, as that release played each of its replays. */
export const EXPECTED = JSON.parse(releasedText('expected.json'));
