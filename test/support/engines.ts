import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { DEVICES } from './browser.js';
import { openRelay } from './relay.js';
import { folderWith } from './run.js';

// Debian's Firefox and WebKit, which Playwright cannot drive. Each driver starts a browser with one page, whose only
// way out is the SOCKS `proxy`, and gives `goTo`, `evaluate`, `perform` (WebDriver's actions) and `pointerType`.

export const PATIENT = { timeout: 90_000, interval: 200 };

/** A program, with all that it starts, until the test ends. It keeps its files in `home`. */
function launch(program, args, home, env = {}) {
  const folders = { HOME: home, TMPDIR: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home };
  const options = { env: { ...process.env, ...folders, ...env }, detached: true, stdio: ['ignore', 'ignore', 'pipe'] };
  const child = spawn(program, args, options);
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  onTestFinished(async () => {
    if (child.exitCode !== null) return;
    process.kill(-child.pid);
    await once(child, 'exit');
  });
  return () => said;
}

const FIREFOX_PREFERENCES = {
  'dom.w3c_touch_events.enabled': 1,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.telemetry.enabled': false,
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'dom.push.connection.enabled': false,
  'network.dns.disabled': true,
  'services.settings.server': 'data:,',
  'network.proxy.type': 1,
  'network.proxy.socks': '127.0.0.1',
  'network.proxy.socks5_remote_dns': true,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
};

/** Speaks WebDriver BiDi. */
async function firefox(proxy, viewport) {
  const profile = folderWith();
  const preferences = Object.entries({ ...FIREFOX_PREFERENCES, 'network.proxy.socks_port': Number(proxy.port) });
  writeFileSync(
    join(profile, 'user.js'),
    preferences.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(''),
  );
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const said = launch('firefox-esr', flags, profile, { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' });
  const ADDRESS = /ws:\/\/(?:localhost|127\.0\.0\.1):\d+(?=\s)/;
  await expect.poll(said, PATIENT).toMatch(ADDRESS);
  const socket = new WebSocket(`${ADDRESS.exec(said())[0]}/session`);
  await once(socket, 'open');
  socket
    .on('error', () => undefined)
    .on('message', (data) => socket.emit(`answer ${JSON.parse(data).id}`, JSON.parse(data)));
  let count = 0;
  const ask = async (method, params) => {
    socket.send(JSON.stringify({ id: ++count, method, params }));
    const [{ result, message }] = await once(socket, `answer ${count}`);
    if (result === undefined || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  };
  await ask('session.new', { capabilities: {} });
  const { context } = await ask('browsingContext.create', { type: 'tab' });
  await ask('browsingContext.setViewport', { context, viewport });
  await ask('script.addPreloadScript', { functionDeclaration: String(watch) });
  return {
    pointerType: 'touch',
    goTo: (url) => ask('browsingContext.navigate', { context, url, wait: 'complete' }),
    evaluate: async (expression) =>
      (await ask('script.evaluate', { expression, target: { context }, awaitPromise: false })).result.value,
    perform: (actions) => ask('input.performActions', { context, actions }),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Speaks classic WebDriver. It takes no touches, and runs no script of ours before a page has loaded. */
async function webkit(proxy, { width, height }) {
  // Its toolbar would keep the window wider than a phone.
  const home = folderWith({ 'gtk-3.0/gtk.css': '* { min-width: 0; padding: 0; margin: 0; }' });
  const port = await freePort();
  const driver = ['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  launch('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24', 'dbus-run-session', ...driver], home, {
    NO_AT_BRIDGE: '1',
    // It does not send pages through the SOCKS proxy that WebDriver's capabilities name.
    http_proxy: proxy.href,
    https_proxy: proxy.href,
    all_proxy: proxy.href,
    no_proxy: '127.0.0.1',
  });
  const ask = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect.poll(() => ask('/status'), PATIENT).toMatchObject({ ready: true });
  const session = `/session/${(await ask('/session', { capabilities: {} })).sessionId}`;
  const evaluate = (expression) => ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  await ask(`${session}/window/rect`, { width, height: height + (await evaluate('outerHeight - innerHeight')) });
  return {
    pointerType: 'mouse',
    goTo: async (url) => {
      await ask(`${session}/url`, { url });
      await evaluate(`(${watch})()`);
    },
    evaluate,
    perform: (actions) => ask(`${session}/actions`, { actions }),
  };
}

export const ENGINES = { Firefox: firefox, WebKit: webkit };

/** In the page: keeps its errors, and the view that the host last sent. */
function watch() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => window.errors.push(violatedDirective));
  const keepView = ({ data }) => (window.view = JSON.parse(data).state?.game?.view ?? window.view);
  const { send } = window.WebSocket.prototype;
  window.WebSocket.prototype.send = function (text) {
    this.addEventListener('message', keepView);
    send.call(this, text);
  };
}

/** In the page: the middle of the first control that a finger can reach. A control is a button's label, or a selector. */
function spotOf(controls) {
  const buttons = [...document.querySelectorAll('button')];
  const labelled = (label) =>
    buttons.filter((button) => (button.getAttribute('aria-label') ?? button.textContent) === label);
  for (const element of controls.flatMap((control) =>
    /^[.[]/.test(control) ? [...document.querySelectorAll(control)] : labelled(control),
  )) {
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const spot = { x: x + width / 2, y: y + height / 2 };
    const top = document.elementFromPoint(spot.x, spot.y);
    if (!element.matches(':disabled') && (element.closest('svg') ?? element).contains(top)) return spot;
  }
}

/** Opens the address in a browser of its own. As in browser.ts, the page's `link` is a relay that can be cut. */
export async function openIn(engine, address, device = 'phone') {
  const url = Object.assign(new URL(address), { hostname: hostname() });
  const link = await openRelay(Number(url.port));
  onTestFinished(link.close);
  const driver = await ENGINES[engine](new URL(link.proxy.server), DEVICES[device].viewport);
  await driver.goTo(url.href);
  expect(link.received().length, 'the bytes that came through the relay').toBeGreaterThan(0);
  const run = async (script, argument = null) =>
    JSON.parse(await driver.evaluate(`JSON.stringify((${script})(${JSON.stringify(argument)}) ?? null)`));
  /** Puts the pointer down on the first spot and lifts it on the last, if all of them were found. */
  const press = async (...spots) => {
    if (spots.includes(null)) return;
    const [first, ...rest] = spots.map(({ x, y }, index) => ({
      type: 'pointerMove',
      x: Math.round(x),
      y: Math.round(y),
      duration: 200 * index,
    }));
    const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
    await driver.perform([{ type: 'pointer', id: 'finger', parameters: { pointerType: driver.pointerType }, actions }]);
  };
  const page = {
    link,
    /** Runs a function in the page, with one argument. Both that and the result must be JSON. */
    run,
    errors: () => run(() => window.errors),
    /** Null if nothing fits the selector. */
    textOf: (selector) => run((wanted) => document.querySelector(wanted)?.textContent, selector),
    tapFirstOf: async (...controls) => press(await run(spotOf, controls)),
    /** `to` makes the end of the drag from its start. */
    async drag(control, to) {
      const from = await run(spotOf, [control]);
      await press(from, from && to(from));
    },
    /** Taps whichever of the controls is there, at a player's pace, until something fits the selector `goal`. */
    async tapUntil(goal, ...controls) {
      const step = async () => {
        if ((await page.textOf(goal)) !== null) return goal;
        await page.tapFirstOf(...controls);
        return [await page.errors(), await run(() => document.body.textContent)];
      };
      await expect.poll(step, { timeout: 180_000, interval: 700 }).toBe(goal);
    },
  };
  return page;
}
