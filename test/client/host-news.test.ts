import { expect, test } from 'vitest';
import { hostNews } from '../../client/state/host-news.js';
import { speakIn } from '../support/language.js';
import { partyOf } from '../support/party.js';

speakIn('en');

test('everyone is told when the controls are lent, given back or handed on, and of nothing else', () => {
  const [party, host, second, third] = partyOf(3);
  const newsOf = (change) => {
    const before = second.session.room;
    change();
    party.run(100);
    const tell = ({ id, session }) => hostNews(before, session.room, id)?.replace(/[\u2068\u2069]/g, '');
    return [second, third].map(tell);
  };
  const stayAway = () => (host.drop(), party.run(31_000));
  expect(newsOf(() => party.join())).toEqual([undefined, undefined]);
  expect(newsOf(stayAway)).toEqual([
    'The host is away, so you have their controls for now.',
    'The host is away, so Guest 2 has their controls for now.',
  ]);
  expect(newsOf(() => host.connect())).toEqual(['Guest is the host now.', 'Guest is the host now.']);
  stayAway();
  expect(newsOf(() => party.run(300_000))).toEqual(['You are the host now.', undefined]);
});
