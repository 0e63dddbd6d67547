// `npm start`: a round dealt and scored, and a house checked. With arguments, it runs `los` or `home` instead.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const INTERRUPTED = 130;
const GAMES = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).bin);

const { LC_ALL, LC_MESSAGES, LANG, INIT_CWD } = process.env;
const NEXT = /^cs(?![a-z])/i.test(LC_ALL || LC_MESSAGES || LANG || '')
  ? 'A teď vy: „npm link“ zpřístupní příkazy los a home. Zkuste „los play“ nebo „home play“.'
  : 'Your turn: "npm link" gives you the commands los and home. Try "los play" or "home play".';

const TOUR = [
  ['los', 'deal', '--seed', '1', '--pace', process.stdout.isTTY ? '0.7' : '0'],
  ['los', 'score', 'Ann=BU/CD+T', 'Bob=ST/FS'],
  ['home', 'check', 'fixtures/examples/ann.json'],
];

function run([game, ...args], options) {
  const bin = join(process.cwd(), 'bin', `${game}.js`);
  return spawnSync(process.execPath, [bin, ...args], { stdio: 'inherit', ...options }).status ?? INTERRUPTED;
}

function tour() {
  // The tour must not replace the user's own last deal.
  const REFEREE_HOME = mkdtempSync(join(tmpdir(), 'referee-tour-'));
  try {
    for (const command of TOUR) {
      console.log(`\n$ ${command.join(' ')}\n`);
      const status = run(command, { env: { ...process.env, REFEREE_HOME } });
      if (status !== 0) return status;
    }
    console.log(`\n${NEXT}`);
    return 0;
  } finally {
    rmSync(REFEREE_HOME, { recursive: true, force: true });
  }
}

const typed = process.argv.slice(2);
process.exitCode = GAMES.includes(typed[0]) ? run(typed, { cwd: INIT_CWD }) : tour();
