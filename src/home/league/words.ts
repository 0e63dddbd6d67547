import { bilingual, cs, en, printable } from '../../shared/text/grammar.js';

/** Why a table is left out of the standings, or counts with a warning. */
export const TABLE_MESSAGES = bilingual({
  en: {
    solvedSkipped: (plans: number): string => `${en.count(plans, 'might-have-been')} skipped`,
    unfinished: 'It is not finished.\nPlay it to its end with: home play --resume',
    illegal: (players: readonly string[]): string =>
      `${players.length === 1 ? 'The house' : 'The houses'} of ${en.and(players.map(en.quoted))} ${players.length === 1 ? 'is' : 'are'} illegal; "home score" says why.\nRearrange such a house, or add "forfeited": true to it: it then comes last.`,
    renamed: (one: string, other: string): string =>
      `${printable(one)} and ${printable(other)} hold the same house under two names.\nRemove the wrong one.`,
    unbuilt: 'Nobody has built anything in it.\nEnter the houses with "home build", or remove the game.',
    allForfeited: 'Every house in it is forfeited.\nRemove the game.',
    severalFolders:
      'Its plans lie in several folders and have no "game", so they may be of different games.\nGive each game\'s plans a "game" of their own.',
    undecided:
      'Its places hang on wishes that the players have yet to judge.\nWrite their answers under "judged"; "home score" marks those lines with ?.',
    unjudged:
      'Warning: some wishes are not judged, and count for no points. They cannot change the places.\nWrite the answers under "judged".',
    nameless: (player: string): string =>
      `Warning: a house has no "player", so it counts for ${en.quoted(player)}.\nName its player.`,
  },
  cs: {
    solvedSkipped: (plans) =>
      `${cs.form(plans, 'přeskočen', 'přeskočeny', 'přeskočeno')} ${cs.count(plans, 'návrh', 'návrhy', 'návrhů')} z home solve`,
    unfinished: 'Hra není dohraná.\nDohrajte ji příkazem: home play --resume',
    illegal: (players) =>
      `${players.length === 1 ? 'Dům hráče' : 'Domy hráčů'} ${cs.and(players.map(cs.quoted))} ${players.length === 1 ? 'odporuje' : 'odporují'} pravidlům; proč, řekne „home score“.\nTakový dům přestavte, nebo k němu přidejte "forfeited": true a bude kontumačně poslední.`,
    renamed: (one, other) =>
      `V souborech ${printable(one)} a ${printable(other)} je tentýž dům pod dvěma jmény.\nChybný soubor odstraňte.`,
    unbuilt: 'Nikdo v ní nic nepostavil.\nZadejte domy příkazem „home build“, nebo hru odstraňte.',
    allForfeited: 'Všechny domy jsou kontumované.\nHru odstraňte.',
    severalFolders:
      'Její plány leží v několika složkách a nemají „game“, takže mohou být z různých her.\nDejte plánům každé hry vlastní „game“.',
    undecided:
      'Pořadí závisí na požadavcích, o kterých hráči ještě nerozhodli.\nZapište odpovědi do „judged“; „home score“ tyto řádky označí otazníkem.',
    unjudged:
      'Pozor: o některých požadavcích hráči nerozhodli, a tak za ně nejsou body. Pořadí to změnit nemůže.\nZapište odpovědi do „judged“.',
    nameless: (player) =>
      `Pozor: jeden dům nemá „player“, a tak se počítá hráči ${cs.quoted(player)}.\nDoplňte jméno hráče.`,
  },
});

/** On the season's page. */
export const BEST_HOUSE = bilingual({ en: 'Best house', cs: 'Nejlepší dům' });
