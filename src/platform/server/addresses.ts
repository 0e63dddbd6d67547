import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[]>;

export const LOOPBACK = '127.0.0.1';

/** Containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|tun|tap|utun|wg|zt|ppp|ipsec|ham|bridge\d{3}|vnic|feth)|vpn|vmware|virtualbox|hyper-v|wsl|tailscale|zerotier|wireguard|nordlynx/i;
/** Windows lets users rename an adapter, but its maker still shows: tunnels, Docker, VirtualBox, VMware, Hyper-V, Parallels, TAP, and the VPNs of Cisco, Fortinet and Palo Alto. */
const VIRTUAL_MAC =
  /^(00:00:00:00:00:00|02:42|0a:00:27|00:50:56:c0|00:15:5d|00:1c:42:00:00|00:ff|00:05:9a|00:09:0f|02:50:41)/i;
const WIRELESS_NAME = /^(wl|en0$)|wi-?fi/i;
/** Home routers' ranges, the commonest first. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** What a machine gives itself when no router answers. */
const SELF_ASSIGNED = /^169\.254\./;

/** Lower is likelier to be reachable. Each drawback outweighs all that follow it. */
function rankOf(name: string, address: string, mac: string): number {
  const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
  const drawbacks = [
    SELF_ASSIGNED.test(address),
    VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac),
    range < 0,
    !WIRELESS_NAME.test(name),
  ];
  return (
    drawbacks.reduce((sum, drawback) => sum * 2 + Number(drawback), 0) * PRIVATE_RANGES.length + Math.max(0, range)
  );
}

/** The addresses that a phone might reach, the likeliest first. Without any network, the machine's own. */
export function addressesIn(interfaces: Interfaces): string[] {
  const found = Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address, mac }) => ({ address, rank: rankOf(name, address, mac) })),
    )
    .sort((first, second) => first.rank - second.rank);
  return found.length > 0 ? [...new Set(found.map(({ address }) => address))] : [LOOPBACK];
}

/** As it stands in a URL. */
export function authorityOf(address: string, port: number): string {
  return `${address.includes(':') ? `[${address}]` : address}:${port}`;
}

/** The name by which the local network finds a machine. */
export function localNameOf(name: string): string {
  return `${name.replace(/\..*/, '')}.local`;
}

/**
 * Whether a `Host` names this machine. Any other name means a page from elsewhere whose DNS has been pointed at us.
 * `names` are the machine's own and the one that it was told to listen at.
 */
export function isOwnAuthority(
  authority: string,
  port: number,
  interfaces: Interfaces,
  names: readonly string[],
): boolean {
  const addresses = Object.values(interfaces).flatMap((entries = []) => entries.map(({ address }) => address));
  const spellings = names.flatMap((name) =>
    /^[\d.]+$/.test(name) ? name : [name, name.replace(/\..*/, ''), localNameOf(name)],
  );
  // Browsers leave out the port that http has by default.
  const typed = (/:\d+$/.test(authority) ? authority : `${authority}:80`).toLowerCase();
  return ['localhost', ...addresses, ...spellings].some((own) => authorityOf(own, port).toLowerCase() === typed);
}
