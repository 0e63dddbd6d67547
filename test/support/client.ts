import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { stepOf } from '../../src/shared/lobby/protocol.js';

export const randomId = () => randomBytes(16).toString('hex');

/** A page without a browser: a phone, or at an address that ends in /tv the table. Resolves at the host's first word. */
export async function connect(address, { token = address.endsWith('/tv') ? undefined : randomId(), ...options } = {}) {
  const { port, pathname } = new URL(address);
  const socket = new WebSocket(`ws://127.0.0.1:${port}/link`, options);
  const events = new EventEmitter().setMaxListeners(0);
  const answers = new Map();
  const post = (message) => socket.send(JSON.stringify(message));
  const heartbeat = setInterval(() => socket.readyState === socket.OPEN && post({ type: 'heartbeat' }), 1000).unref();

  const client = {
    token,
    socket,
    /** Every message, as it came. */
    received: [],
    state: undefined,
    closeReason: undefined,
    closeCode: undefined,
    get view() {
      return client.state?.game?.view;
    },
    /** Resolves to what `find` gives, as soon as it gives anything. */
    async until(find) {
      for (;;) {
        const found = find(client);
        if (found) return found;
        if (client.closeCode !== undefined) throw new Error(`The link was closed (${client.closeCode}) before ${find}`);
        await once(events, 'events');
      }
    },
    closed: () => client.until(({ closeCode }) => closeCode),
    /** Resolves to the codes of the reasons for refusing: none if it was done. */
    async ask(request, { id = randomId(), ...envelope } = {}) {
      const { id: game, version } = client.state.game ?? {};
      const step = request?.type && stepOf(request, client.state);
      answers.delete(id);
      post({ type: 'request', id, request, game, version, step, ...envelope });
      const codes = (await client.until(() => answers.get(id))).map(({ code }) => code);
      // Unlike a person, a test may ask before it has heard who else has just sat down.
      const isEarly = codes[0] === 'passed' && game === undefined && step !== stepOf(request, client.state);
      return isEarly ? client.ask(request, envelope) : codes;
    },
    play: (...actions) =>
      client.ask({ type: 'play', moves: actions.map((action) => ({ by: client.state.seat ?? 'table', ...action })) }),
    close: () => socket.terminate(),
  };

  socket.on('message', (data) => {
    client.received.push(String(data));
    const { state = client.state, reason = client.closeReason, answer } = JSON.parse(String(data));
    [client.state, client.closeReason] = [state, reason];
    if (answer) answers.set(answer.id, answer.problems);
    events.emit('events');
  });
  socket.on('close', (code) => {
    clearInterval(heartbeat);
    client.closeCode = code;
    events.emit('events');
  });
  await once(socket, 'open');
  socket.on('error', () => undefined);
  post({ type: 'hello', code: pathname.split('/')[1], token });
  await client.until(({ state, closeReason }) => state ?? closeReason);
  return client;
}

/** A phone that has taken a seat. */
export async function seated(address, name) {
  const phone = await connect(address);
  const problems = await phone.ask({ type: 'sit', name });
  if (problems.length > 0) throw new Error(`${name} got no seat: ${problems}`);
  return phone;
}
