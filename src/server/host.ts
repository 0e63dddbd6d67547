import { networkInterfaces } from 'node:os';
import { TABLE_PAGE } from '../common/formats/link.js';
import { HOST_WORDS } from '../common/words/host.js';
import type { Language } from '../engine/language.js';
import { range } from '../engine/lists.js';
import { BadInput } from '../terminal/exit.js';
import { tell } from '../terminal/messages.js';
import { addressesIn, authorityOf } from './addresses.js';
import type { HostedTable } from './hosted-table.js';
import { Links } from './links.js';
import { ALL_INTERFACES, type Listener, listen, type Services } from './listen.js';
import type { HostRecord } from './private-file.js';
import { newCode } from './secrets.js';
import { siteOf } from './site.js';

/** The same from one evening to the next, so that one firewall rule is enough. */
const USUAL_PORT = 4646;
const PORTS_TRIED = 10;
const ANY_PORT = 0;

export interface HostFlags {
  readonly host?: string | undefined;
  readonly port?: number | undefined;
}

export type Endpoint = Pick<HostRecord, 'host' | 'port' | 'address' | 'code'>;

/** A table on the network. */
export interface Host {
  /** It is back where a resumed game's phones look for it. */
  readonly isKnown: boolean;
  readonly whereabouts: () => Endpoint;
  readonly addresses: () => readonly string[];
  readonly nextAddress: () => void;
  /** Where to join, and where the table's page is. */
  readonly urls: () => readonly string[];
  readonly close: () => void;
}

/** A resumed game goes back to its own port, where its phones are knocking. */
function portsToTry(wanted: number | undefined, earlier: number | undefined): number[] {
  if (wanted !== undefined && wanted !== ANY_PORT) return [wanted];
  const usual = wanted === ANY_PORT ? [] : range(PORTS_TRIED).map((step) => USUAL_PORT + step);
  return [...(earlier === undefined ? [] : [earlier]), ...usual, ANY_PORT];
}

async function listenAtFirst(
  host: string,
  ports: readonly number[],
  services: Services,
  lang: Language,
): Promise<Listener> {
  const words = HOST_WORDS[lang];
  const [port = ANY_PORT, ...others] = ports;
  const listener = await listen(host, port, services);
  if (listener.ok) return listener.value;
  const cause = listener.problems.join();
  if (cause !== 'EADDRINUSE' && cause !== 'EACCES') throw new BadInput(words.badHost(host, cause));
  if (others.length === 0) throw new BadInput(words.badPort(port, cause));
  return listenAtFirst(host, others, services, lang);
}

export async function openHost(
  hosted: HostedTable,
  pagesFolder: string,
  flags: HostFlags,
  earlier: Endpoint | undefined,
  lang: Language,
): Promise<Host> {
  const host = flags.host ?? earlier?.host ?? ALL_INTERFACES;
  const code = earlier?.code ?? newCode();
  const links = new Links(hosted, code);
  const services: Services = { site: siteOf(pagesFolder, lang), onLink: links.accept.bind(links) };
  const { port, close } = await listenAtFirst(host, portsToTry(flags.port, earlier?.port), services, lang);

  // Asked anew each time, since the Wi-Fi may be switched on only now.
  const addresses = (): string[] =>
    host === ALL_INTERFACES || host === '::' ? addressesIn(networkInterfaces()) : [host];
  let address = '';
  const show = (chosen = addresses()[0] ?? host): void => {
    address = chosen;
    hosted.address = `http://${authorityOf(address, port)}/${code}`;
    hosted.announce();
  };
  show(addresses().find((own) => own === earlier?.address));
  const isKnown = earlier?.port === port && earlier.address === address;
  if (earlier && !isKnown) tell(HOST_WORDS[lang].moved, lang);

  return {
    isKnown,
    whereabouts: () => ({ host, port, address, code }),
    addresses,
    nextAddress: () => show(addresses()[addresses().indexOf(address) + 1]),
    urls: () => [hosted.address, `${hosted.address}/${TABLE_PAGE}`],
    close: () => {
      links.close();
      close();
    },
  };
}
