import { afterAll, beforeAll, expect, test } from 'vitest';
import { builtPages } from '../../server/net/pages.js';
import { CORRIDOR } from '../support/levels.js';
import { START } from '../support/party.js';
import { NOON_MS } from '../support/server/records.js';
import { buildOf, saveOutcome, startTestServer } from '../support/server/server.js';

const NAME = `"><script>$&</script>'`;
const serve = (settings = {}, basePath = '/') =>
  startTestServer(settings, { pages: () => builtPages('dist/client', basePath), dateMs: () => NOON_MS });

let server, code, replayId;

beforeAll(async () => {
  server = await serve();
  const address = await server.createRoom({ customMaze: CORRIDOR, world: 'castle' });
  const tab = await server.join(address, { name: NAME, build: await buildOf(server.url) });
  tab.send(START);
  await tab.next('snapshot');
  tab.send({ type: 'act', tick: 1, action: 4 });
  tab.send({ type: 'ping', sentMs: 0 });
  await tab.next('pong');
  server.pass(6000);
  [code, replayId] = [address.code, (await saveOutcome(tab)).id];
});
afterAll(() => server.close());

async function previewOf(url, headers) {
  const response = await fetch(url, { headers });
  const html = await response.text();
  const tags = html.matchAll(/<meta property="og:(\w+)" content="([^"<>]*)">/g);
  return {
    status: response.status,
    html,
    ...Object.fromEntries(Array.from(tags, ([, name, value]) => [name, value])),
  };
}

test("a room's preview is the same whether or not anyone is in it, or it exists", async () => {
  const preview = await previewOf(`${server.url}r/${code}`);
  expect(preview.title).toBe('Join my Mazerush room');
  expect(await previewOf(`${server.url}r/ZZZZZZ`)).toEqual(preview);
});

test.each(['', ').'])(
  "a replay's preview has its racer's name as text, with %j after the link",
  async (after) => {
    const { title, image, html } = await previewOf(`${server.url}replay/${replayId}${after}`);
    expect(title).toBe('&quot;&gt;&lt;script&gt;$&amp;&lt;/script&gt;&#39; got out in 2.00 s');
    expect([image.includes('castle'), html.includes('<script>$')]).toEqual([true, false]);
  },
);

test('a replay that is gone still has a page and a title', async () => {
  expect(await previewOf(`${server.url}replay/gone`)).toMatchObject({
    status: 200,
    title: 'A Mazerush replay',
  });
});

test("the daily's preview names the day and its twist, and its picture is a PNG that other sites may show", async () => {
  const { title, description, image } = await previewOf(`${server.url}daily`);
  expect([title, description]).toEqual([
    'Mazerush daily race, 2030-01-31',
    expect.stringContaining('Castle, with the Hoard'),
  ]);
  const response = await fetch(image);
  const png = Buffer.from(await response.arrayBuffer());
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ]);
  expect(response.headers.get('cross-origin-resource-policy')).toBe('cross-origin');
});

test("a picture's address follows a tunnel or the public URL, and a bad header costs only the picture", async () => {
  const tunnel = { 'X-Forwarded-Host': 'play.example.org', 'X-Forwarded-Proto': 'https' };
  expect((await previewOf(server.url, tunnel)).image).toMatch(
    'https://play.example.org/assets/preview-neon.png',
  );
  const spoilt = await previewOf(server.url, { 'X-Forwarded-Host': '"> <b' });
  expect([spoilt.status, spoilt.title, spoilt.image]).toEqual([200, 'Mazerush', undefined]);
  const hosted = await serve({ publicUrl: 'https://example.org/maze/' }, '/maze/');
  expect((await previewOf(`${hosted.url}maze/daily`, tunnel)).image).toMatch(
    'https://example.org/maze/assets/',
  );
  await hosted.close();
});
