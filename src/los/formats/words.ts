import type { Language } from '../../engine/language.js';
import { type Diagnostic, diagnosticsOf } from '../../shared/json/diagnostics.js';
import { FILE_ERRORS } from '../../shared/json/words.js';
import { bilingual, cs, en, printable, type Sentences, say } from '../../shared/text/grammar.js';
import { widthOf } from '../../shared/text/layout.js';
import { MAX_PILES } from '../rules/dealing.js';
import { MAX_NAMES, MAX_PLAYERS, MIN_PLAYERS } from '../rules/table.js';
import { LONGEST_GAP, START_SPACE } from '../rules/trail.js';
import { CODE_ERRORS } from './codes.words.js';
import { type LosError, type LosProblem, MAX_DECK_CARDS } from './problems.js';

const LOS_ERRORS = bilingual<Sentences<LosError>>({
  en: {
    'bad-pose': ({ typed, error }) => `${en.quoted(typed)} is not a pose: ${say(CODE_ERRORS.en, error)}`,
    'bad-card': ({ typed, error }) => `${en.quoted(typed)} is not a card: ${say(CODE_ERRORS.en, error)}`,
    'card-count': ({ isEmpty }) =>
      `A round has 1 to ${MAX_PILES} cards, but here there are ${isEmpty ? 'none' : 'more'}.\nGive the top card of each pile.`,
    'other-game': () => 'This file belongs to Home Designers.\nUse home check or home score for it.',
    'not-a-game': () => 'This is a single round, not the record of a game.\nRun it with los verify.',
    'pose-or-poses': () =>
      'A round needs either "pose" or "poses".\nGive one pose, as in "pose": "BU/CD", or several by name, as in "poses": { "Ann": "BU/CD" }.',
    'player-count': ({ found }) => `The game is for ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${found}.`,
    'repeated-player': ({ name }) =>
      `Two players are called ${en.quoted(name)}.\nGive each a name of their own; letter case does not tell them apart.`,
    'unknown-player': ({ name, known, meant }) =>
      `No player is called ${en.quoted(name)}.${en.didYouMean(meant) || `\nThe players are ${en.and(known.map(printable))}.`}`,
    'already-in': ({ name }) => `${en.quoted(name)} is playing already.\nA newcomer needs a name of their own.`,
    'already-out': ({ name }) => `${en.quoted(name)} is out already.`,
    'too-many-names': () => `A game takes ${MAX_NAMES} players in all, with those who have left.\nStart another game.`,
    'player-out': ({ name }) =>
      `${en.quoted(name)} is out in this round, and neither poses nor is bet on.\nIf they played, add their name to the round's "join".`,
    'missing-pose': ({ name }) => `The pose of ${en.quoted(name)} is missing.\nEveryone but the narrator needs one.`,
    'narrator-pose': ({ name }) =>
      `${en.quoted(name)} narrates this round and has no pose.\nPlayers narrate in the order of "players"; remove the pose, or mend that order.`,
    'missing-bet': ({ name }) =>
      `The bet of the narrator, ${en.quoted(name)}, is missing.\nAdd "bet" with another player's name.`,
    'bet-on-self': ({ name }) => `${en.quoted(name)} narrates this round and must bet on someone else.`,
    'bet-without-narrator': () =>
      'Nobody bets when only two are left, or in a game with "narrator": false.\nRemove the bet.',
    'too-many-rounds': ({ found, max }) =>
      `This game has ${max} rounds, but the record has ${found}.\nRemove the rest, or raise "turns".`,
    'start-too-wide': ({ rear, front }) =>
      `Figures start on ${rear} and ${front}, but no two may be over ${LONGEST_GAP} apart.\nThose not given start on ${START_SPACE}.`,
    'deck-too-large': () => `The deck has more than the limit of ${MAX_DECK_CARDS} cards.`,
    'no-hunter': () => 'The deck has no hunter, so a round would never end.\nAdd a line that says HUNTER.',
    'too-few-cards': ({ found, piles, level }) =>
      `The deck has ${en.count(found, level === 'basic' ? 'basic card' : 'card')}, and ${piles} piles need at least ${piles + 1}.`,
    'poem-too-short': ({ found, piles }) =>
      `The poem has ${en.count(found, 'line')}, and ${piles} piles need ${piles}.\nAdd lines, or choose fewer with --piles.`,
    'not-a-save': () => 'This record was not saved by los play, so it cannot be resumed.\nlos replay scores it.',
    'newer-save': () => 'This game was saved by a newer version of the referee.\nUpdate it to resume the game.',
    'bad-move': () => 'This move cannot be made at this point of the game.\nRemove it and the moves after it.',
    'save-edited': () =>
      'The record no longer agrees with the moves in "play".\nTake back the edit and correct the pose in the game (Tab), or score the file with los replay.',
  },
  cs: {
    'bad-pose': ({ typed, error }) => `${cs.quoted(typed)} není póza: ${say(CODE_ERRORS.cs, error)}`,
    'bad-card': ({ typed, error }) => `${cs.quoted(typed)} není karta: ${say(CODE_ERRORS.cs, error)}`,
    'card-count': ({ isEmpty }) =>
      `Kolo má 1 až ${MAX_PILES} karet, ale tady ${isEmpty ? 'není žádná' : 'je jich víc'}.\nZadejte vrchní kartu každé hromádky.`,
    'other-game': () => 'Tento soubor patří ke hře Home Designers.\nPoužijte na něj home check nebo home score.',
    'not-a-game': () => 'Toto je jediné kolo, ne záznam hry.\nSpusťte ho příkazem los verify.',
    'pose-or-poses': () =>
      'Kolo musí mít buď „pose“, nebo „poses“.\nZadejte jednu pózu, třeba "pose": "RN/KD", nebo několik podle jmen, třeba "poses": { "Anna": "RN/KD" }.',
    'player-count': ({ found }) => `Hra je pro ${MIN_PLAYERS} až ${MAX_PLAYERS} hráčů, ne pro ${found}.`,
    'repeated-player': ({ name }) =>
      `Jméno ${cs.quoted(name)} je ve hře dvakrát.\nDejte každému jiné; velikost písmen jména nerozlišuje.`,
    'unknown-player': ({ name, known, meant }) =>
      `Nikdo ve hře se nejmenuje ${cs.quoted(name)}.${cs.didYouMean(meant) || `\nHrají ${cs.and(known.map(printable))}.`}`,
    'already-in': ({ name }) => `${cs.quoted(name)} už hraje.\nNový hráč potřebuje vlastní jméno.`,
    'already-out': ({ name }) => `${cs.quoted(name)} už teď nehraje.`,
    'too-many-names': () => `V jedné hře se vystřídá nejvýše ${MAX_NAMES} hráčů.\nZačněte další hru.`,
    'player-out': ({ name }) =>
      `${cs.quoted(name)} v tomto kole nehraje, a tak nemá pózu a nelze na toto jméno sázet.\nPokud hraje, doplňte jméno do „join“ tohoto kola.`,
    'missing-pose': ({ name }) => `${cs.quoted(name)} nemá pózu.\nMusí ji mít všichni kromě vypravěče.`,
    'narrator-pose': ({ name }) =>
      `${cs.quoted(name)} v tomto kole vypráví, a pózu tedy nemá.\nVypráví se v pořadí podle „players“; pózu smažte, nebo pořadí opravte.`,
    'missing-bet': ({ name }) => `Chybí sázka; vypráví ${cs.quoted(name)}.\nDoplňte „bet“ se jménem někoho jiného.`,
    'bet-on-self': ({ name }) => `${cs.quoted(name)} v tomto kole vypráví a musí vsadit na někoho jiného.`,
    'bet-without-narrator': () => 'Když zbývají jen dva hráči nebo hra má "narrator": false, nesází se.\nSázku smažte.',
    'too-many-rounds': ({ found, max }) =>
      `Tato hra má ${cs.count(max, 'kolo', 'kola', 'kol')}, ale záznam jich má ${found}.\nZbytek smažte, nebo zvyšte „turns“.`,
    'start-too-wide': ({ rear, front }) =>
      `Figurky začínají na polích ${rear} a ${front}, ale dělit je smí nejvýše ${LONGEST_GAP} polí.\nNeuvedené začínají na poli ${START_SPACE}.`,
    'deck-too-large': () => `Balíček má víc než povolených ${MAX_DECK_CARDS} karet.`,
    'no-hunter': () => 'V balíčku není lovec, takže by kolo nikdy neskončilo.\nPřidejte řádek LOVEC.',
    'too-few-cards': ({ found, piles, level }) =>
      `Balíček má ${level === 'basic' ? 'pro základní hru ' : ''}${cs.count(found, 'kartu', 'karty', 'karet')}; na ${cs.count(piles, 'hromádku', 'hromádky', 'hromádek')} jich musí být aspoň ${piles + 1}.`,
    'poem-too-short': ({ found, piles }) =>
      `Básnička má ${cs.count(found, 'verš', 'verše', 'veršů')}; na ${cs.count(piles, 'hromádku', 'hromádky', 'hromádek')} jich musí mít ${piles}.\nPřidejte verše, nebo uberte hromádky volbou --piles.`,
    'not-a-save': () => 'Tento záznam neuložil příkaz los play, a tak v něm nelze pokračovat.\nOboduje ho los replay.',
    'newer-save': () => 'Tuto hru uložila novější verze rozhodčího.\nChcete-li pokračovat, aktualizujte ho.',
    'bad-move': () => 'Tento tah v dané chvíli hry není možný.\nSmažte ho i s tahy, které následují.',
    'save-edited': () =>
      'Záznam už neodpovídá tahům v „play“.\nVraťte úpravu a opravte pózu přímo ve hře (Tab), nebo soubor obodujte příkazem los replay.',
  },
});

export function explain(problem: LosProblem, lang: Language): string {
  return say<LosProblem>({ ...FILE_ERRORS[lang], ...LOS_ERRORS[lang] }, problem);
}

/** For the problems of a plain text, which carry their own lines and columns. */
export function textDiagnostics(problems: readonly LosProblem[], lang: Language): Diagnostic[] {
  return diagnosticsOf(
    problems,
    (problem) => explain(problem, lang),
    ({ position }) => position,
  );
}

const CONTEXT = 30;

/** What is wrong with a typed text, after a line that points at the offending letter. */
export function explainWithCaret(typed: string, problem: LosProblem, lang: Language): string {
  if (problem.position === undefined) return explain(problem, lang);
  const at = problem.position.column - 1;
  const before = (at > CONTEXT ? '…' : '') + printable(typed.slice(Math.max(0, at - CONTEXT), at));
  const after = printable(typed.slice(at, at + CONTEXT)) + (typed.length > at + CONTEXT ? '…' : '');
  return `  ${before}${after}\n  ${' '.repeat(widthOf(before))}^\n${explain(problem, lang)}`;
}
