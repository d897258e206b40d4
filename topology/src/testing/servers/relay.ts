import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Passes connections on to a test server, and can make it seem away. `url` is the server's, with the relay's port. */
export async function relayTo(serverUrl: string) {
  const url = new URL(serverUrl);
  const { hostname, port } = url;
  const sockets = new Set<Socket>();
  let away = false;
  const relay = createServer((near) => {
    if (away) return void near.destroy();
    const far = connect(Number(port), hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from
        .on('error', () => {})
        .on('close', () => to.destroy())
        .pipe(to);
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  function setAway(now: boolean) {
    away = now;
    if (away) for (const socket of sockets) socket.destroy();
  }
  return { url: url.href, setAway, close: () => (setAway(true), relay.close()) };
}
