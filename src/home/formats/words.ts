import { wordKey } from '../../engine/spelling.js';
import type { FileError } from '../../shared/json/problems.js';
import type { UnknownWord } from '../../shared/json/vocabulary.js';
import { FILE_ERRORS } from '../../shared/json/words.js';
import { bilingual, cs, en, printable, type Sentences } from '../../shared/text/grammar.js';
import { MAX_SIDE } from '../rules/grid.js';
import { PRESET_NAMES } from '../rules/house-rules.js';
import { CZECH_SIDE_ADJECTIVES, KIND_NOUNS, ROLE_NAMES, SIDE_NAMES, VARIANT_NAMES } from '../rules/names.words.js';
import { MAX_PLAYERS, MAX_ROOMS_FOR_PLACED_DOORS, MIN_PLAYERS } from '../rules/plan.js';
import type { HomeError, Warning } from './problems.js';
import { STANDARD_SET } from './set.js';

const MOST_IDS_LISTED = 20;

function someOf(ids: readonly string[]): string {
  return ids.slice(0, MOST_IDS_LISTED).map(printable).join(', ') + (ids.length > MOST_IDS_LISTED ? ', …' : '');
}

function isBareBedroom({ typed, known }: UnknownWord): boolean {
  return known.includes('any-bedroom') && /^loznice?$/.test(wordKey(typed));
}

/** A name for each id that reads back as that id. A bare "WC" would be the separate one. */
const CZECH_CHOICES = new Map<string, string>([
  ...Object.entries(KIND_NOUNS.cs).map(([kind, { one }]) => [kind, kind === 'any-wc' ? 'jakékoli WC' : one] as const),
  ...[ROLE_NAMES, SIDE_NAMES, VARIANT_NAMES].flatMap((names) => Object.entries(names.cs)),
]);

function inCzech(ids: readonly string[]): readonly string[] {
  const names = ids.flatMap((id) => CZECH_CHOICES.get(id) ?? []);
  return names.length === ids.length ? names : ids;
}

function hasLoneS(typed: string): boolean {
  return /(?<!\p{L})s(?!\p{L})/iu.test(typed);
}

const southOrNorth = bilingual({
  en: (typed: string): string =>
    `${en.quoted(typed)} can be read in two ways: "s" is south in English, but north (sever) in Czech.\nWrite the whole word.`,
  cs: (typed) =>
    `${cs.quoted(typed)} lze číst dvojím způsobem: „s“ je česky sever, ale anglicky jih (south).\nNapište celé slovo.`,
});

export const HOME_ERRORS = bilingual<Sentences<HomeError | FileError>>({
  en: {
    ...FILE_ERRORS.en,
    'unknown-word': (error) =>
      isBareBedroom(error)
        ? `${en.quoted(error.typed)} could mean two things.\nWrite "manželská ložnice" for the parents' room, or "ložnice či pokoj" for any bedroom.`
        : FILE_ERRORS.en['unknown-word'](error),
    'wrong-format': ({ typed, expected }) =>
      `The format here should be "${expected}", not ${en.quoted(typed)}.\nCorrect it; a file of a later version needs a newer referee.`,
    'not-a-plan': ({ found }) =>
      ({
        los: 'This is a record of Já jsem los, not a plan.\nRead it with: los replay',
        'home-set': 'This is a set, not a plan.\nName it in a plan\'s "set".',
        table: 'This is a table, not a plan.\nScore it as a table.',
      })[found],
    'bad-size': ({ typed }) =>
      `${en.quoted(typed)} is not a size.\nWrite the width and the depth in whole cells, as in "4x3".`,
    'too-large': ({ typed }) =>
      `The size ${en.quoted(typed)} is past the limit: no plot is larger than ${MAX_SIDE} by ${MAX_SIDE}.`,
    'bad-cell': ({ typed }) =>
      `${en.quoted(typed)} is not a cell.\nWrite a column's letter and a row's number, as in "C4"; A1 is the north-west corner.`,
    'bad-turn': ({ typed }) =>
      `${en.quoted(typed)} is not a turn.\nWrite the side to which the tile's ▲ points, north, east, south or west, or else 0, 90, 180 or 270.`,
    'bad-wall': ({ typed, meant }) =>
      hasLoneS(typed)
        ? southOrNorth.en(typed)
        : `${en.quoted(typed)} is not a wall.${en.didYouMean(meant)}\nWrite north, east, south or west, alone or with units: "north 2", "north 2-3".`,
    'no-such-unit': ({ side, unit, length }) =>
      `The ${side} wall has no unit ${unit}: it is ${en.count(length, 'unit')} long.\nCount from 1, on the tile before it is turned.`,
    'south-or-north': ({ typed }) => southOrNorth.en(typed),
    'code-for-tile': ({ typed }) =>
      `A tile of the set is named by "tile", and "code" only labels one that is spelled out.\nWrite "tile": ${en.quoted(typed)}, or add its "kind" and "size".`,
    'shared-name': ({ typed, known }) =>
      `Several clients are called ${en.quoted(typed)}.\nWrite the code on the card: ${someOf(known)}.`,
    'gate-missing': () => 'A garage needs a gate.\nAdd one, as in "gate": "south".',
    'several-gates': () => 'A garage has one gate.\nGive one wall or stretch, as in "south 1-2".',
    'gate-not-garage': () => 'Only a garage has a gate.\nRemove it, or change the kind.',
    'key-clash': ({ key, other }) => `"${key}" does not go with "${other}".\nRemove one of them.`,
    'empty-wish': () =>
      'This wish does not say what it is about.\nGive it "room", "item" or "most", or nothing but a "text".',
    'bounds-crossed': ({ atLeast, atMost }) =>
      `"atLeast" (${atLeast}) is above "atMost" (${atMost}).\nSwap them, or remove one.`,
    'wrong-family': ({ roles }) =>
      `This family has ${en.and(roles) || 'nobody'}.\nIt needs one mother, one father and two of son, daughter, grandmother, grandfather and aunt.`,
    'unknown-rules': ({ typed, meant }) =>
      `${en.quoted(typed)} is no preset, key=value pair or file of house rules.${en.didYouMean(meant)}\nThe presets are ${en.and(PRESET_NAMES)}; "home rules" explains them and the keys. A file is given alone.`,
    'awards-rise': ({ place }) =>
      `Place ${place} would get more than the place before it.\nList the awards from the smallest perimeter on, as in [3, 1].`,
    'unknown-set': ({ typed }) =>
      `There is no set ${en.quoted(typed)}.\nWrite "${STANDARD_SET}", or the path of a set file from this file's folder.`,
    'set-circle': ({ typed }) =>
      `Extending ${en.quoted(typed)} leads back to this set.\nName another set, such as "${STANDARD_SET}", or remove "extends".`,
    'nothing-to-remove': ({ typed, meant }) =>
      `The extended set has no piece ${en.quoted(typed)} to remove.${en.didYouMean(meant)}\nName the code of one of its tiles, clients or plots.`,
    'bad-set': ({ file }) => `The set ${printable(file.name)} cannot be read.`,
    'not-in-set': ({ part, typed, meant }) =>
      `The set has no ${part.slice(0, -1)} ${en.quoted(typed)}.${en.didYouMean(meant)}\nThe command "home ${part}" lists them.`,
    'repeated-code': ({ typed }) => `The code ${en.quoted(typed)} is used twice.\nGive each entry a code of its own.`,
    'repeated-id': ({ id }) =>
      `Two rooms have the id ${en.quoted(id)}.\nGive each its own; in the first game "hall" is the printed hall.`,
    'unknown-id': ({ typed, known, meant }) =>
      `No room has the id ${en.quoted(typed)}.${en.didYouMean(meant) || (known.length > 0 ? `\nThe rooms are: ${someOf(known)}.` : '')}`,
    'door-to-itself': ({ id }) => `This door leads from ${en.quoted(id)} to itself.\nName two different rooms.`,
    'no-entrance': ({ halls }) =>
      `The house has ${halls === 0 ? 'no hall' : `${halls} halls`}, so there is no telling where the entrance is.\nAdd "entrance" with a room's id.`,
    'no-printed-hall': () =>
      'The first game is played on a plot with a printed hall.\nAdd one, as in "hall": { "size": "2x2", "at": "E7" }.',
    'entrance-is-hall': () => 'In the first game the entrance is the printed hall.\nRemove "entrance".',
    'doors-needed': ({ rooms }) =>
      `Doors can be placed for up to ${MAX_ROOMS_FOR_PLACED_DOORS} rooms, and this plan has ${rooms}.\nList them under "doors".`,
    'not-judged': ({ typed, known }) =>
      `${en.quoted(typed)} is not a wish that the players judge.\n${known.length > 0 ? `Those are: ${someOf(known)}.` : 'This family has none; remove it.'}`,
    'table-size': ({ plans, game }) =>
      `A table is ${MIN_PLAYERS} to ${MAX_PLAYERS} plans, but there ${plans === 1 ? 'is' : 'are'} ${plans} ${
        game === null ? 'with no "game"' : `of the game ${en.quoted(game)}`
      }.\nGive each game's plans the same "game", or use "home check" for a plan on its own.`,
    'table-disagrees': ({ key, other }) =>
      `The ${key} ${key === 'rules' ? 'are' : 'is'} not the same as in ${printable(other)}.\nMake them agree, or give the plans different "game" values.${key === 'rules' ? ' "home rules FILE" shows a plan\'s rules, and "home score --rules" judges all by the same.' : ''}`,
    'table-incomplete': ({ other, why }) =>
      ({
        unreadable: `This table cannot be scored until ${printable(other)} is mended.`,
        'unknown-game': `${printable(other)} cannot be read, and may be one of this table's plans.\nMend it, or move it out of the folder.`,
        alone: `${printable(other)} sits at no table, and may be one of this table's plans.\nGive it the same "game" and "date", or move it out of the folder.`,
        'might-have-been': `${printable(other)} is the solver's house, and its player's real one is missing.\nPut the real plan back, or move this one out of the folder.`,
      })[why],
  },
  cs: {
    ...FILE_ERRORS.cs,
    'unknown-word': (error) =>
      isBareBedroom(error)
        ? `Myslíte slovem ${cs.quoted(error.typed)} ložnici rodičů, nebo kteroukoli místnost na spaní?\nNapište „manželská ložnice“, nebo „ložnice či pokoj“.`
        : FILE_ERRORS.cs['unknown-word']({ ...error, known: inCzech(error.known) }),
    'wrong-format': ({ typed, expected }) =>
      `Formát tu má být „${expected}“, ne ${cs.quoted(typed)}.\nOpravte ho; na soubor novější verze je potřeba novější program.`,
    'not-a-plan': ({ found }) =>
      ({
        los: 'Toto je záznam hry Já jsem los, ne plán.\nPřečte ho příkaz: los replay',
        'home-set': 'Toto je sada, ne plán.\nUveďte ji v plánu jako „set“.',
        table: 'Toto je stůl, ne plán.\nObodujte ho jako stůl.',
      })[found],
    'bad-size': ({ typed }) =>
      `${cs.quoted(typed)} není rozměr.\nNapište šířku a hloubku v celých polích, třeba „4x3“.`,
    'too-large': ({ typed }) =>
      `Rozměr ${cs.quoted(typed)} překračuje limit: žádná parcela není větší než ${MAX_SIDE} × ${MAX_SIDE}.`,
    'bad-cell': ({ typed }) =>
      `${cs.quoted(typed)} není pole.\nNapište písmeno sloupce a číslo řady, třeba „C4“; A1 je severozápadní roh.`,
    'bad-turn': ({ typed }) =>
      `${cs.quoted(typed)} není otočení.\nNapište stranu, kam míří ▲ na destičce (sever, východ, jih, západ), nebo 0, 90, 180 či 270.`,
    'bad-wall': ({ typed, meant }) =>
      hasLoneS(typed)
        ? southOrNorth.cs(typed)
        : `${cs.quoted(typed)} není stěna.${cs.didYouMean(meant)}\nNapište sever, východ, jih nebo západ, případně s dílky: „sever 2“, „sever 2-3“.`,
    'no-such-unit': ({ side, unit, length }) =>
      `Na ${CZECH_SIDE_ADJECTIVES[side]} stěně není dílek ${unit}: stěna měří ${cs.count(length, 'dílek', 'dílky', 'dílků')}.\nPočítejte od 1 na neotočené destičce.`,
    'south-or-north': ({ typed }) => southOrNorth.cs(typed),
    'code-for-tile': ({ typed }) =>
      `Destička ze sady se uvádí klíčem „tile“; „code“ jen označuje destičku popsanou ručně.\nNapište "tile": "${printable(typed)}", nebo doplňte „kind“ a „size“.`,
    'shared-name': ({ typed, known }) =>
      `Jméno ${cs.quoted(typed)} má více klientů.\nNapište kód z karty: ${someOf(known)}.`,
    'gate-missing': () => 'Garáž potřebuje vjezd.\nDoplňte ho, třeba "gate": "jih".',
    'several-gates': () => 'Garáž má jediný vjezd.\nUveďte jednu stěnu nebo její úsek, třeba „jih 1-2“.',
    'gate-not-garage': () => 'Vjezd má jen garáž.\nOdeberte ho, nebo změňte druh místnosti.',
    'key-clash': ({ key, other }) => `Klíč „${key}“ nelze spojit s klíčem „${other}“.\nJeden z nich odeberte.`,
    'empty-wish': () =>
      'Tento požadavek neříká, čeho se týká.\nDejte mu „room“, „item“ nebo „most“, anebo pouze „text“.',
    'bounds-crossed': ({ atLeast, atMost }) =>
      `„atLeast“ (${atLeast}) je větší než „atMost“ (${atMost}).\nProhoďte je, nebo jedno odeberte.`,
    'wrong-family': ({ roles }) =>
      `V této rodině ${roles.length > 0 ? `je: ${cs.and(roles.map((role) => ROLE_NAMES.cs[role]))}` : 'nikdo není'}.\nPatří do ní jedna matka, jeden otec a dva další: syn, dcera, babička, dědeček nebo teta.`,
    'unknown-rules': ({ typed, meant }) =>
      `${cs.quoted(typed)} není předvolba, dvojice klíč=hodnota ani soubor s pravidly.${cs.didYouMean(meant)}\nPředvolby jsou ${cs.and(PRESET_NAMES)}; vysvětlí je i s klíči příkaz „home rules“. Soubor se zadává samostatně.`,
    'awards-rise': ({ place }) =>
      `${place}. místo by dostalo víc než místo před ním.\nBody vypište od nejmenšího obvodu, třeba [3, 1].`,
    'unknown-set': ({ typed }) =>
      `Sada ${cs.quoted(typed)} neexistuje.\nNapište „${STANDARD_SET}“, nebo cestu k souboru sady ze složky tohoto souboru.`,
    'set-circle': ({ typed }) =>
      `Rozšíření sady ${cs.quoted(typed)} vede zpět k této sadě.\nUveďte jinou, třeba „${STANDARD_SET}“, nebo „extends“ odeberte.`,
    'nothing-to-remove': ({ typed, meant }) =>
      `V rozšiřované sadě není díl ${cs.quoted(typed)}, který by šlo odebrat.${cs.didYouMean(meant)}\nUveďte kód některé její destičky, klienta nebo parcely.`,
    'bad-set': ({ file }) => `Sadu ${printable(file.name)} nelze přečíst.`,
    'not-in-set': ({ part, typed, meant }) =>
      `V sadě není ${{ tiles: 'destička', clients: 'klient', plots: 'parcela' }[part]} ${cs.quoted(typed)}.${cs.didYouMean(meant)}\nSeznam vypíše příkaz „home ${part}“.`,
    'repeated-code': ({ typed }) => `Kód ${cs.quoted(typed)} je použit dvakrát.\nDejte každé položce vlastní kód.`,
    'repeated-id': ({ id }) =>
      `Dvě místnosti mají id ${cs.quoted(id)}.\nDejte každé vlastní; v první hře je „hall“ předtištěná hala.`,
    'unknown-id': ({ typed, known, meant }) =>
      `Žádná místnost nemá id ${cs.quoted(typed)}.${cs.didYouMean(meant) || (known.length > 0 ? `\nMístnosti jsou: ${someOf(known)}.` : '')}`,
    'door-to-itself': ({ id }) =>
      `Tyto dveře vedou z místnosti ${cs.quoted(id)} do ní samé.\nUveďte dvě různé místnosti.`,
    'no-entrance': ({ halls }) =>
      `Dům ${halls === 0 ? 'nemá halu' : `má ${cs.count(halls, 'halu', 'haly', 'hal')}`}, takže není jasné, kde je vchod.\nDoplňte „entrance“ s id místnosti.`,
    'no-printed-hall': () =>
      'První hra se hraje na parcele s předtištěnou halou.\nDoplňte ji, třeba "hall": { "size": "2x2", "at": "E7" }.',
    'entrance-is-hall': () => 'V první hře je vchodem předtištěná hala.\nOdeberte „entrance“.',
    'doors-needed': ({ rooms }) =>
      `Dveře lze rozmístit nejvýše pro ${MAX_ROOMS_FOR_PLACED_DOORS} místností a tento plán jich má ${rooms}.\nVypište je do „doors“.`,
    'not-judged': ({ typed, known }) =>
      `${cs.quoted(typed)} není požadavek, o kterém rozhodují hráči.\n${known.length > 0 ? `Takové jsou: ${someOf(known)}.` : 'Tato rodina žádný takový nemá; odeberte to.'}`,
    'table-size': ({ plans, game }) =>
      `Stůl tvoří ${MIN_PLAYERS} až ${MAX_PLAYERS} plánů, ale ${game === null ? 'bez „game“' : `ve hře ${cs.quoted(game)}`} ${cs.form(plans, 'je', 'jsou', 'je')} ${cs.count(plans, 'plán', 'plány', 'plánů')}.\nPlánům jedné hry dejte stejné „game“; samotný plán posoudí „home check“.`,
    'table-disagrees': ({ key, other }) =>
      `${{ variant: 'Varianta není', set: 'Sada není', family: 'Rodina není', rules: 'Pravidla nejsou' }[key]} stejná jako v souboru ${printable(other)}.\nSjednoťte je, nebo dejte plánům různé „game“.${key === 'rules' ? ' Pravidla plánu ukáže „home rules SOUBOR“; „home score --rules“ oboduje všechny podle stejných.' : ''}`,
    'table-incomplete': ({ other, why }) =>
      ({
        unreadable: `Tento stůl nelze obodovat, dokud se neopraví ${printable(other)}.`,
        'unknown-game': `Soubor ${printable(other)} nelze přečíst, a může to být plán od tohoto stolu.\nOpravte ho, nebo ho přesuňte ze složky pryč.`,
        alone: `Plán ${printable(other)} nesedí u žádného stolu, a může patřit k tomuto.\nDejte mu stejné „game“ a „date“, nebo ho přesuňte ze složky pryč.`,
        'might-have-been': `${printable(other)} je návrh z home solve a skutečný dům jeho hráče chybí.\nVraťte skutečný plán, nebo návrh přesuňte ze složky pryč.`,
      })[why],
  },
});

export const WARNINGS = bilingual<Sentences<Warning>>({
  en: {
    'item-near-miss': ({ typed, meant }) =>
      `Warning: this wish counts ${en.quoted(typed)}, not ${en.quoted(meant)}.\nIf they are the same item, spell them alike.`,
    'wish-any-room': ({ taken, other, players }) =>
      `Warning: this wish counts any ${KIND_NOUNS.en[taken].one}, a combined room too, as its Czech word does on our cards. The first release counted only ${KIND_NOUNS.en[other].withArticle}, which gave other points to ${en.and(players.map(printable))}.\nWrite "${taken}" to confirm it, or "${KIND_NOUNS.cs[other].one}".`,
    'wish-separate-room': ({ taken, other, players }) =>
      `Warning: this wish counts only ${KIND_NOUNS.en[taken].withArticle}. If a combined room counted too, ${en.and(players.map(printable))} would have other points.\nWrite "${other}" to count it, or "${KIND_NOUNS.en[taken].one}" to confirm it.`,
    'set-unused': () =>
      'Warning: the option "set" was not used, since this file names no set file.\nName one in its "set", as in "set": "ours.json".',
    'unfinished-game': () =>
      'Warning: this game is not over, so these are its houses as far as they are built.\nGo on with: home play --resume',
    'repeated-player': ({ player }) =>
      `Warning: two houses at this table belong to ${en.quoted(player)}.\nCheck "player".`,
    'game-spellings': ({ names }) =>
      `Warning: ${en.and(names.map(en.quoted))} are taken for one game.\nSpell "game" alike in all its plans.`,
    'near-games': ({ other }) =>
      `Warning: ${printable(other)} is scored at another table, though the two tables would fit together.\nIf they are one game, give all its plans the same "game" and "date".`,
    'several-folders': ({ game }) =>
      game === null
        ? 'Warning: plans with no "game" from several folders are taken for one table.\nGive each game\'s plans a "game" of their own.'
        : `Warning: plans of the game ${en.quoted(game)} from several folders are taken for one table.\nIf they are different games, give each its own "game" or "date".`,
    'copied-plan': ({ copy }) =>
      `Warning: ${printable(copy)} is a copy of this plan, which counts once.\nRemove the copy.`,
    'same-house': ({ other }) =>
      `Warning: ${printable(other)} has the very same house, and both count.\nRemove one if it is a copy, or give each its "player".`,
  },
  cs: {
    'item-near-miss': ({ typed, meant }) =>
      `Pozor: tento požadavek počítá ${cs.quoted(typed)}, ne ${cs.quoted(meant)}.\nJde-li o stejný předmět, pište ho stejně.`,
    'wish-any-room': ({ taken, other, players }) =>
      `Pozor: ${cs.quoted(KIND_NOUNS.cs[taken].one)} tu jako na našich kartách zahrnuje i spojenou místnost. V prvním vydání programu platilo jen ${cs.quoted(KIND_NOUNS.cs[other].one)} a body vycházely jinak (${players.map(printable).join(', ')}).\nPotvrďte to zápisem „${taken}“, nebo napište „${KIND_NOUNS.cs[other].one}“.`,
    'wish-separate-room': ({ taken, other, players }) =>
      `Pozor: v tomto požadavku platí jen ${KIND_NOUNS.cs[taken].one}. Kdyby platila i spojená místnost, vyšly by body jinak (${players.map(printable).join(', ')}).\nMá-li platit, napište „${other}“; jinak „${KIND_NOUNS.cs[taken].one}“.`,
    'set-unused': () =>
      'Pozor: volba „set“ se nepoužila, protože tento soubor žádný soubor se sadou neuvádí.\nUveďte ho v jeho klíči „set“, třeba "set": "nase.json".',
    'unfinished-game': () =>
      'Pozor: tato hra není dohraná, domy jsou tedy jen rozestavěné.\nPokračujte příkazem: home play --resume',
    'repeated-player': ({ player }) =>
      `Pozor: dva domy u tohoto stolu mají hráče ${cs.quoted(player)}.\nZkontrolujte „player“.`,
    'game-spellings': ({ names }) =>
      `Pozor: ${cs.and(names.map(cs.quoted))} se berou jako jedna hra.\nPište „game“ ve všech jejích plánech stejně.`,
    'near-games': ({ other }) =>
      `Pozor: plán ${printable(other)} se boduje u jiného stolu, ačkoli by se oba stoly daly spojit.\nJde-li o jednu hru, dejte všem jejím plánům stejné „game“ a „date“.`,
    'several-folders': ({ game }) =>
      game === null
        ? 'Pozor: plány bez „game“ z několika složek se berou jako jeden stůl.\nDejte plánům každé hry vlastní „game“.'
        : `Pozor: plány hry ${cs.quoted(game)} z několika složek se berou jako jeden stůl.\nJde-li o různé hry, dejte každé vlastní „game“ nebo „date“.`,
    'copied-plan': ({ copy }) =>
      `Pozor: ${printable(copy)} je kopie tohoto plánu, a ten se počítá jen jednou.\nKopii odstraňte.`,
    'same-house': ({ other }) =>
      `Pozor: v souboru ${printable(other)} je úplně stejný dům a počítají se oba.\nJde-li o kopii, odstraňte ji; jinak dejte každému plánu „player“.`,
  },
});
