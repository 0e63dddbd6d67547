import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const NO_PASSWORD = Buffer.from([5, 0]);
const GRANTED = Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]);

/** One device's Wi-Fi: a SOCKS proxy that leads to a single port on loopback, whatever it is asked for. */
export async function openRelay(port) {
  const sockets = new Set();
  const lost = new WeakSet();
  const received = [];
  let isCut = false;

  const track = (socket) => {
    if (isCut) lost.add(socket);
    sockets.add(socket.on('error', () => undefined).on('close', () => sockets.delete(socket)));
    return socket.setNoDelay();
  };
  const forward = (from, to, record) => {
    from.on('data', (bytes) => {
      if (lost.has(from)) return;
      record?.push(bytes);
      to.write(bytes);
    });
    from.on('close', () => lost.has(from) || to.end());
  };
  const lead = (device) => {
    if (lost.has(device)) return;
    const host = track(connect(port, '127.0.0.1', () => device.write(GRANTED)));
    forward(host, device, received);
    forward(device, host);
  };
  const server = createServer((device) => {
    track(device).once('data', () => device.once('data', () => lead(device)).write(NO_PASSWORD));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    proxy: { server: `socks5://127.0.0.1:${server.address().port}` },
    /** Nothing more gets through, and neither end is told. */
    cut() {
      isCut = true;
      for (const socket of sockets) lost.add(socket);
    },
    /** New connections work again. The old ones stay dead. */
    mend() {
      isCut = false;
    },
    /** Every byte that the host has sent to the device. */
    received: () => Buffer.concat(received),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
