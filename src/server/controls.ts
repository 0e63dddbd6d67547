import type { HostControls } from '../common/screens/host-controls.js';
import { qrLines } from '../common/views/qr-code.js';
import { HOST_WORDS } from '../common/words/host.js';
import type { Language } from '../engine/language.js';
import { tell } from '../terminal/messages.js';
import { isInteractive } from '../terminal/surroundings.js';
import type { Host } from './host.js';
import type { HostedTable } from './hosted-table.js';

/** Long enough to find a phone and its camera. */
const FIREWALL_HINT_AFTER_MS = 30_000;
const ONLY_THIS_MACHINE = /^(127\.|::1$|localhost$)/i;

/** The terminal's hold on a table. A firewall blocks phones in silence, so silence is explained after a while. */
export function hostControlsOf(hosted: HostedTable, host: Host, lang: Language): HostControls {
  const words = HOST_WORDS[lang];
  let hasWaited = false;
  const advice = (): string | undefined => {
    if (hosted.setupProblem !== undefined || hosted.hasBeenReached) return hosted.setupProblem;
    const { address, port } = host.whereabouts();
    if (ONLY_THIS_MACHINE.test(address)) return words.onlyHere;
    return hasWaited ? words.unreached(port) : undefined;
  };
  setTimeout(() => {
    hasWaited = true;
    hosted.announce();
    const said = isInteractive() ? undefined : advice();
    if (said !== undefined) tell(said, lang);
  }, FIREWALL_HINT_AFTER_MS).unref();

  return {
    lobby: () => hosted.lobby(),
    qrCode: (look) => qrLines(hosted.address, look),
    addressCount: () => host.addresses().length,
    nextAddress: host.nextAddress,
    advice,
    arrange: (request) => hosted.arrange(request, 'terminal'),
    handOver: (seat, holder) => hosted.handOver(seat, holder),
    isRematchWanted: () => hosted.isRematchWanted,
    askForRematch: () => void hosted.askForRematch(),
    subscribe: (listener) => hosted.subscribe(listener),
  };
}
