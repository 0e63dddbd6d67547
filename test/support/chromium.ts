import { createRequire } from 'node:module';
import { pathOf } from './programs.js';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export function launchChromium() {
  const executablePath = pathOf('chromium');
  if (executablePath === undefined) throw new Error('This needs chromium on the PATH.');
  // The benchmarks are bundled, and Playwright cannot be.
  return createRequire(import.meta.url)('playwright-core').chromium.launch({ executablePath, args: FLAGS });
}
