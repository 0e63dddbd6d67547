import type { HostControls } from '../common/screens/host-controls.js';
import { qrLines } from '../common/views/qr-code.js';
import { HOST_WORDS } from '../common/words/host.js';
import type { Language } from '../engine/language.js';
import { tell } from '../terminal/messages.js';
import { isInteractive } from '../terminal/surroundings.js';
import type { Host } from './host.js';
import type { Room } from './room.js';

/** Long enough to find a phone and its camera. */
const PATIENCE_MS = 30_000;
const ONLY_THIS_MACHINE = /^(127\.|::1$|localhost$)/i;

/** The terminal's hold on a room. A firewall blocks phones in silence, so silence is explained after a while. */
export function controlsOf(room: Room, host: Host, lang: Language): HostControls {
  const words = HOST_WORDS[lang];
  let hasWaited = false;
  const advice = (): string | undefined => {
    if (room.setupProblem !== undefined || room.hasBeenReached) return room.setupProblem;
    const { address, port } = host.whereabouts();
    if (ONLY_THIS_MACHINE.test(address)) return words.onlyHere;
    return hasWaited ? words.unreached(port) : undefined;
  };
  setTimeout(() => {
    hasWaited = true;
    room.announce();
    const said = isInteractive() ? undefined : advice();
    if (said !== undefined) tell(said, lang);
  }, PATIENCE_MS).unref();

  return {
    lobby: () => room.lobby(),
    qrCode: (look) => qrLines(room.address, look),
    addressCount: () => host.addresses().length,
    nextAddress: host.nextAddress,
    advice,
    arrange: (request) => room.arrange(request, 'terminal'),
    handOver: (seat, holder) => room.handOver(seat, holder),
    isRematchWanted: () => room.isRematchWanted,
    askForRematch: () => void room.askForRematch(),
    subscribe: (listener) => room.subscribe(listener),
  };
}
