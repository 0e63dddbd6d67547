import { bilingual, cs, en } from '../../shared/text/grammar.js';
import type { Action } from './rulebook/moves.js';

// Names come printable. The Czech never declines a name, and has no past tense about a player.

/** What the terminal and the pages both say of the game as a whole. */
export const PLAY_WORDS = bilingual({
  en: {
    phases: {
      ready: 'getting ready',
      family: 'the family',
      'first-wave': 'the draft',
      discards: 'discards',
      'second-wave': 'second wave',
      paper: 'at the table',
      'last-builder': 'the last builder',
      building: 'building',
      mending: 'mending',
      judging: 'judging',
      over: 'the end',
    },
    whatScores: 'What scores',
    waitingFor: (names: readonly string[]): string => `Waiting for ${en.and(names)}…`,
    picking: (name: string): string => `${name} is choosing…`,
    allDiscard: 'Everyone chooses what to discard',
    allBuild: 'Everyone builds at once',
    allEnter: 'Everyone enters their house',
    houseToMend: (name: string): string => `${name}’s house has to be put right before the scoring.`,
    housesToMend: (names: readonly string[]): string =>
      `The houses of ${en.and(names)} have to be put right before the scoring.`,
    states: { ready: 'ready', unready: 'not ready yet', done: 'done', passed: 'passed', timeUp: 'time is up' },
    tiles: (count: number): string => en.count(count, 'tile'),
    rooms: (count: number): string => en.count(count, 'room'),
    takenBack: (counts: string): string => `Seen tiles put back by an undo: ${counts}`,
    plots: 'Plots',
    road: (side: string): string => `road to the ${side}`,
    paper: {
      first: (first: string, tiles: number): string =>
        `Leave out the grey tiles. ${first} starts: clockwise, take one face-down tile at a time until each has ${tiles}. Then all build at once, on the side with the printed hall.`,
      full: (first: string, tiles: number): string =>
        `${first} starts: clockwise, take one face-down tile at a time until each has ${tiles}. Discard any of them face up. Then take face-down or discarded tiles in turn until all have passed, and build.`,
    },
    whenAllAreDone: 'When all are done:',
    whenOneIsLeft: 'When all but one are done:',
    enterHouses: 'enter the houses',
    turnHourglass: 'turn the hourglass',
    oneIsLeft: (name: string, seconds: number): string =>
      `Only ${name} is still building. The hourglass leaves them ${seconds} seconds.`,
    goOnWithout: (name: string): string => `go on without ${name}`,
    handsIn: (name: string): string => `${name}’s house is handed in as it stands, with the doors that it has now.`,
    endsHourglass: 'The sand is still running. Is the last builder done?',
    lastBuilder: 'The last builder has until the sand runs out.',
    stopBuilding: 'Stop building! Doors may still be moved.',
    refusals: {
      notNow: 'That cannot be done now.',
      tooLate: 'Time was up before that arrived.',
      cannotPass: 'You cannot pass yet: no house can be built from your tiles.',
      stillIllegal: 'The house is still illegal.',
      noMoreRooms: 'The time for building is over: you may rearrange, but not add rooms.',
    },
    undoing: 'Everyone should know of this undo',
    seen: {
      tile: (name: string): string => `${name} has already seen the tile that goes back face down.`,
      wishes: (): string => 'It shows the wishes again, which were to stay hidden.',
      points: (): string => 'It reopens a house after its wishes and points have been seen.',
    },
    takesBack: (name: string, move: string): string => `It takes back ${name}’s last move: ${move}.`,
    tooLateToRedo: (name: string): string => `${name}’s time is up, so it cannot be brought back.`,
    moves: {
      ready: 'being ready',
      'go-on': 'going on',
      take: 'a pick',
      discard: 'the discards',
      salvage: 'a pick',
      pass: 'a pass',
      place: 'laying a tile',
      keep: 'taking a tile off',
      remove: 'taking a tile off',
      doors: 'a change of doors',
      entrance: 'a change of entrance',
      unused: 'the number of tiles left over',
      plot: 'a change of plot',
      done: 'finishing a house',
      'done-for': 'handing in another’s house',
      judge: 'a verdict',
      reopen: 'a correction',
      begin: 'starting the clock',
      'stop-clocks': 'stopping the clocks',
      hourglass: 'turning the hourglass',
      'hand-over': 'handing a seat over',
    } satisfies Record<Action['move'], string>,
  },
  cs: {
    phases: {
      ready: 'příprava',
      family: 'rodina',
      'first-wave': 'výběr destiček',
      discards: 'odkládání',
      'second-wave': 'druhý sled',
      paper: 'u stolu',
      'last-builder': 'poslední stavba',
      building: 'stavba',
      mending: 'oprava',
      judging: 'posouzení',
      over: 'konec hry',
    },
    whatScores: 'Co se boduje',
    waitingFor: (names) => `Ještě ${names.length === 1 ? 'zbývá' : 'zbývají'} ${cs.and(names)}…`,
    picking: (name) => `Vybírá ${name}…`,
    allDiscard: 'Všichni vybírají, co odloží',
    allBuild: 'Všichni stavějí najednou',
    allEnter: 'Každý zadává svůj dům',
    houseToMend: (name) => `${name}: dům je třeba před bodováním opravit.`,
    housesToMend: (names) => `Před bodováním ještě opravují své domy ${cs.and(names)}.`,
    states: { ready: 'může začít', unready: 'chystá se', done: 'hotovo', passed: 'pas', timeUp: 'čas vypršel' },
    tiles: (count) => cs.count(count, 'destička', 'destičky', 'destiček'),
    rooms: (count) => cs.count(count, 'místnost', 'místnosti', 'místností'),
    takenBack: (counts) => `Viděné destičky vrácené krokem zpět: ${counts}`,
    plots: 'Parcely',
    road: (side) => `silnice: ${side}`,
    paper: {
      first: (first, tiles) =>
        `Šedé destičky nechte v krabici. Začíná ${first}: po směru hodinových ručiček si berte po jedné zakryté destičce, až jich má každý ${tiles}. Pak stavte všichni najednou, na straně s předtištěnou halou.`,
      full: (first, tiles) =>
        `Začíná ${first}: po směru hodinových ručiček si berte po jedné zakryté destičce, až jich má každý ${tiles}. Libovolné z nich odložte lícem nahoru. Pak si střídavě berte zakryté či odložené, dokud všichni neřeknou „pas“, a stavte.`,
    },
    whenAllAreDone: 'Až budou všichni hotovi:',
    whenOneIsLeft: 'Až bude zbývat poslední dům:',
    enterHouses: 'zadat domy',
    turnHourglass: 'otočit přesýpací hodiny',
    oneIsLeft: (name, seconds) => `Staví už jen ${name}. Kdokoli může odměřit posledních ${seconds} sekund.`,
    goOnWithout: (name) => `${name}: dál už nečekat`,
    handsIn: (name) => `${name}: dům se odevzdá tak, jak stojí, s dveřmi, které má teď.`,
    endsHourglass: 'Písek se ještě sype. Je poslední dům hotový?',
    lastBuilder: 'Poslední dům lze stavět, dokud se sype písek.',
    stopBuilding: 'Konec stavby! Dveře ještě přemístit smíte.',
    refusals: {
      notNow: 'To teď nejde.',
      tooLate: 'Než tah dorazil, čas vypršel.',
      cannotPass: 'Pas zatím nejde: z vašich destiček nelze postavit žádný dům.',
      stillIllegal: 'Dům stále odporuje pravidlům.',
      noMoreRooms: 'Čas na stavbu vypršel: přestavět smíte, přidat místnost ne.',
    },
    undoing: 'O tomto kroku zpět mají vědět všichni',
    seen: {
      tile: (name) => `${name} už zná destičku, která se vrátí mezi zakryté.`,
      wishes: () => 'Znovu ukáže požadavky, které měly zůstat skryté.',
      points: () => 'Znovu otevře dům, ačkoli požadavky a body už všichni znají.',
    },
    takesBack: (name, move) => `Vrátí se poslední tah (${name}): ${move}.`,
    tooLateToRedo: (name) => `${name} už nemá čas na stavbu, takže tah nepůjde obnovit.`,
    moves: {
      ready: 'ohlášení připravenosti',
      'go-on': 'přechod dál',
      take: 'výběr destičky',
      discard: 'odložení',
      salvage: 'výběr destičky',
      pass: 'pas',
      place: 'položení destičky',
      keep: 'odebrání destičky',
      remove: 'odebrání destičky',
      doors: 'změna dveří',
      entrance: 'změna vchodu',
      unused: 'počet zbylých destiček',
      plot: 'změna parcely',
      done: 'dokončení domu',
      'done-for': 'odevzdání cizího domu',
      judge: 'posouzení',
      reopen: 'oprava',
      begin: 'spuštění času',
      'stop-clocks': 'zastavení času',
      hourglass: 'otočení přesýpacích hodin',
      'hand-over': 'předání místa',
    },
  },
});

/** What only the terminal says: passing the laptop, and its keys. */
export const HOT_SEAT_WORDS = bilingual({
  en: {
    passTo: (name: string): string => `Pass the laptop to ${name}.`,
    lookAway: 'Everyone else looks away. Then press Space.',
    iAm: (name: string): string => `I am ${name}`,
    yourTurn: (name: string): string => `${name}, it is your turn.`,
    undone: (move: string): string => `Undone: ${move}. Ctrl-Y brings it back.`,
    nothingToUndo: 'This is the start of the game; there is nothing to undo.',
    absent: (names: readonly string[]): string => `No phone: ${names.join(', ')}. Ctrl-T can hand a seat over.`,
    keys: {
      next: 'go on',
      takeBack: 'undo',
      rules: 'what scores',
      wishes: 'wishes',
      pause: 'pause',
      playOn: 'play on',
    },
  },
  cs: {
    passTo: (name) => `Předejte počítač. Na řadě je ${name}.`,
    lookAway: 'Až se ostatní přestanou dívat, stiskněte mezerník.',
    iAm: (name) => `jsem ${name}`,
    yourTurn: (name) => `Na řadě je ${name}.`,
    undone: (move) => `Vzato zpět: ${move}. Ctrl-Y krok obnoví.`,
    nothingToUndo: 'Tohle je začátek hry, není co vracet.',
    absent: (names) => `Bez telefonu: ${names.join(', ')}. Místo lze předat přes Ctrl-T.`,
    keys: {
      next: 'dál',
      takeBack: 'vzít tah zpět',
      rules: 'bodování',
      wishes: 'požadavky',
      pause: 'pauza',
      playOn: 'hrát dál',
    },
  },
});

/** A game's settings, as the lobby lists them. */
export const SETTINGS_WORDS = bilingual({
  en: {
    box: 'with paper tiles',
    openDraft: 'with an open draft',
    timeLimit: (time: string): string => `${time} to build`,
  },
  cs: {
    box: 's papírovými destičkami',
    openDraft: 's otevřeným výběrem',
    timeLimit: (time) => `na stavbu ${time}`,
  },
});

/** "4:05". */
export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
