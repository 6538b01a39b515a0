import { expect, test } from 'vitest';
import { LOOK, newProfile, startTestServer } from '../../support/server/server.js';

const KEPT = { profile: newProfile(), name: 'Zoë; 名', look: LOOK };

async function serve(onTestFinished, settings) {
  const server = await startTestServer(settings);
  onTestFinished(() => server.close());
  const origin = settings?.publicUrl ? new URL(settings.publicUrl).origin : server.url.slice(0, -1);
  const send = (path, body, headers) =>
    fetch(server.url + path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Origin: origin, ...headers },
      body: JSON.stringify(body),
    });
  const [cookie, ...attributes] = (await send('api/profile', KEPT)).headers.get('set-cookie').split('; ');
  return { server, send, cookie, attributes: attributes.filter((each) => !each.startsWith('Expires')) };
}

test.for([
  ['on plain HTTP', undefined, ['Path=/api/profile', 'HttpOnly']],
  ['with TLS under a sub-path', 'https://example.org/maze', ['Path=/maze/api/profile', 'HttpOnly', 'Secure']],
])('%s, a cookie of 400 days gives the profile back', async ([, publicUrl, expected], { onTestFinished }) => {
  const { send, cookie, attributes } = await serve(onTestFinished, { publicUrl });
  expect(attributes).toEqual(['Max-Age=34560000', expected, 'SameSite=Strict'].flat());
  expect(await (await send('api/profile/recall', {}, { Cookie: cookie })).json()).toEqual({ kept: KEPT });
});

test('another site can neither read the cookie nor set it, even where a browser would send it', async ({
  onTestFinished,
}) => {
  const { server, send, cookie } = await serve(onTestFinished);
  const others = ['https://evil.example', 'http://127.0.0.1:1', 'null'].map((Origin) => ({ Origin }));
  // A form needs no permission to be sent, but cannot say that it is JSON.
  for (const headers of [...others, { 'Content-Type': 'text/plain' }]) {
    for (const [path, body] of [
      ['api/profile/recall', {}],
      ['api/profile', KEPT],
    ]) {
      const response = await send(path, body, { Cookie: cookie, ...headers });
      expect([response.ok, response.headers.has('set-cookie')]).toEqual([false, false]);
      expect(await response.text()).not.toContain(KEPT.profile);
    }
  }
  const read = await fetch(`${server.url}api/profile/recall`, { headers: { Cookie: cookie } });
  expect([read.status, read.headers.has('access-control-allow-origin')]).toEqual([404, false]);
});

test.for(['', 'j:{', 'j:{"profile":7}', '%E0%A4%A', 'j:null'])(
  'the damaged cookie "%s" counts as none',
  async (value, { onTestFinished }) => {
    const { send, cookie } = await serve(onTestFinished);
    const damaged = cookie.replace(/=.*/, `=${value}`);
    expect(await (await send('api/profile/recall', {}, { Cookie: damaged })).json()).toEqual({ kept: null });
  },
);
