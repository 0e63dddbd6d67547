import { describe, expect, it } from 'vitest';
import { addressesIn, isOwnAuthority } from '../../../src/platform/server/addresses.js';

const at = (address, mac = 'a4:83:e7:01:02:03') => ({
  address,
  mac,
  family: address.includes(':') ? 'IPv6' : 'IPv4',
  internal: address === '127.0.0.1' || address === '::1',
});
const lo = [at('127.0.0.1'), at('::1')];

describe('the address that is shown first', () => {
  it.each([
    [
      'Linux with Docker and libvirt',
      { lo, docker0: [at('172.17.0.1')], virbr0: [at('192.168.122.1')], wlp3s0: [at('fe80::1'), at('10.0.0.7')] },
      '10.0.0.7',
    ],
    ['a Mac on a VPN', { lo0: lo, utun4: [at('192.168.200.2')], en0: [at('172.20.10.3')] }, '172.20.10.3'],
    [
      'Windows with WSL and a renamed VirtualBox adapter',
      {
        'vEthernet (WSL)': [at('172.28.0.1')],
        'Ethernet 2': [at('192.168.56.1', '0a:00:27:00:00:0c')],
        Ethernet: [at('10.0.1.5')],
      },
      '10.0.1.5',
    ],
    ['a cable and a Wi-Fi', { eth0: [at('192.168.0.2')], 'Wi-Fi': [at('192.168.1.2')] }, '192.168.1.2'],
    ['Tailscale', { tailscale0: [at('100.101.102.103')], eno1: [at('192.168.1.9')] }, '192.168.1.9'],
    ['a Wi-Fi with no router', { wlan0: [at('169.254.3.4')], eth0: [at('10.1.1.1')] }, '10.1.1.1'],
    ['a public address beside a private one', { wlan0: [at('203.0.113.5')], eth0: [at('10.1.1.1')] }, '10.1.1.1'],
    ...[
      ['Ethernet 2', '00:05:9a:3c:7a:00'],
      ['Local Area Connection', '00:ff:12:34:56:78'],
      ['bridge100', '3e:22:fb:01:02:64'],
    ].map(([name, mac]) => [
      `a cable beside ${name}`,
      { [name]: [at('192.168.64.1', mac)], en7: [at('10.1.1.1')] },
      '10.1.1.1',
    ]),
    ['no network', { lo }, '127.0.0.1'],
  ])('on %s', (_, interfaces, first) => {
    expect(addressesIn(interfaces)[0]).toBe(first);
  });

  it('leaves every other one to be cycled to, once', () => {
    const interfaces = { lo, tun0: [at('10.8.0.2')], wlan0: [at('192.168.1.2')], br0: [at('192.168.1.2')] };
    expect(addressesIn(interfaces)).toEqual(['192.168.1.2', '10.8.0.2']);
  });
});

describe('a Host header', () => {
  const interfaces = { lo, wlan0: [at('192.168.1.2')] };
  const isOwn = (authority, port = 4646) => isOwnAuthority(authority, port, interfaces, ['Laptop.lan', '0.0.0.0']);

  it.each(['192.168.1.2', 'localhost', '[::1]', 'laptop', 'LAPTOP.lan', 'laptop.local'])('may be %s', (name) => {
    expect(isOwn(`${name}:4646`)).toBe(true);
    expect(isOwn(name, 80)).toBe(true);
    expect(isOwn(`${name}:4647`)).toBe(false);
    expect(isOwn(name)).toBe(false);
  });

  it.each(['192.168.1.3', 'laptop.example', '192.168.1.2.example', 'a@laptop', '0', ''])('may not be "%s"', (name) => {
    expect(isOwn(`${name}:4646`)).toBe(false);
  });
});
