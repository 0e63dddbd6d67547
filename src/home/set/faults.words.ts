import type { Language } from '../../engine/language.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import { bilingual, cs, en, printable, type Sentences, say } from '../../shared/text/grammar.js';
import type { SetInUse } from '../formats/problems.js';
import { type BoxEntry, PARTS } from '../rules/own-box.js';
import type { WishLine } from '../rules/wishes.js';
import { wishTerms } from '../rules/wishes.words.js';
import { lineageOf, type SetFault } from './faults.js';

type OnCard = Pick<SetFault, 'piece'> & Pick<WishLine, 'wish' | 'isDislike'>;

const codeOf = ({ code }: BoxEntry): string => printable(String(code));

const LINE = bilingual({
  en: ({ piece, wish, isDislike }: OnCard): string =>
    `${codeOf(piece)} ${isDislike ? 'dislikes' : 'wishes for'} ${wishTerms(wish, 'en')}`,
  cs: ({ piece, wish, isDislike }) => `${codeOf(piece)}, ${isDislike ? 'vadí' : 'přání'}: ${wishTerms(wish, 'cs')}`,
});

const FAULTS = bilingual<Sentences<SetFault>>({
  en: {
    'no-door': ({ piece }) =>
      `No door can reach ${codeOf(piece)}: every unit of its walls is taken.\nLeave a unit without a window or furniture, as in "furniture": ["south 1-2"].`,
    'fits-no-plot': ({ tile }) =>
      `${codeOf(tile)} measures ${tile.width}×${tile.depth} and fits no plot${tile.kind === 'garage' ? ' with its gate to the road' : ', however it is turned'}.\nMake it smaller, or add a larger plot.`,
    'fits-no-tile': ({ piece }) => `No tile fits on ${codeOf(piece)}.\nMake the plot larger.`,
    'hall-off-plot': ({ piece }) =>
      `The printed hall of ${codeOf(piece)} reaches off the plot, so no first game on it is legal.\nCorrect the hall's "at" or "size".`,
    'unknown-code': (fault) =>
      `${LINE.en(fault)}, but the set has no such code.${en.didYouMean(fault.meant)}\nName a tile that "home tiles" lists, or add the tile.`,
    'unknown-item': (fault) =>
      `${LINE.en(fault)}, and no tile has ${en.quoted(fault.item)} so far.${en.didYouMean(fault.meant)}\nOnce all tiles are typed, check that one has it in its "items".`,
    'too-few': (fault) =>
      `${LINE.en(fault)}, but all the tiles together have ${fault.has || 'none'}${fault.isCertain ? '' : ' so far'}.\nChange the card, or add such tiles.`,
    'never-holds': (fault) => `${LINE.en(fault)}, but every house has a room.\nName a kind of room, or raise "atMost".`,
    'always-holds': (fault) =>
      `${LINE.en(fault)}, which ${fault.isDislike ? 'no house avoids' : 'every house meets'}.\nNarrow it down with a kind of room, a filter or another number.`,
  },
  cs: {
    'no-door': ({ piece }) =>
      `Do ${codeOf(piece)} nemohou vést dveře: všechny dílky stěn jsou obsazené.\nNechte jeden dílek bez okna a vybavení, třeba "furniture": ["jih 1-2"].`,
    'fits-no-plot': ({ tile }) =>
      `Destička ${codeOf(tile)} měří ${tile.width}×${tile.depth} a ${tile.kind === 'garage' ? 'vjezdem k silnici' : 'v žádném otočení'} se nevejde na žádnou parcelu.\nZmenšete ji, nebo přidejte větší parcelu.`,
    'fits-no-tile': ({ piece }) => `Na parcelu ${codeOf(piece)} se nevejde žádná destička.\nZvětšete ji.`,
    'hall-off-plot': ({ piece }) =>
      `Předtištěná hala přesahuje parcelu ${codeOf(piece)}, takže na ní v první hře nelze stavět podle pravidel.\nOpravte hale „at“ nebo „size“.`,
    'unknown-code': (fault) =>
      `${LINE.cs(fault)}. Takový kód ale v sadě není.${cs.didYouMean(fault.meant)}\nUveďte destičku, kterou vypíše „home tiles“, nebo ji přidejte.`,
    'unknown-item': (fault) =>
      `${LINE.cs(fault)}. Předmět ${cs.quoted(fault.item)} zatím na žádné destičce není.${cs.didYouMean(fault.meant)}\nAž zapíšete všechny destičky, ověřte, že ho některá má v „items“.`,
    'too-few': (fault) =>
      `${LINE.cs(fault)}. Všechny destičky dohromady ale ${fault.isCertain ? '' : 'zatím '}${fault.has > 0 ? `dají jen ${fault.has}` : 'nic takového nemají'}.\nUpravte kartu, nebo takové destičky přidejte.`,
    'never-holds': (fault) =>
      `${LINE.cs(fault)}. Každý dům ale nějakou místnost má.\nUveďte druh místnosti, nebo zvyšte „atMost“.`,
    'always-holds': (fault) =>
      `${LINE.cs(fault)}. ${fault.isDislike ? 'Tomu se nevyhne žádný dům' : 'To splní každý dům'}.\nUpřesněte to druhem místnosti, podmínkou nebo jiným počtem.`,
  },
});

export interface FaultDiagnostic extends Diagnostic {
  readonly piece: string;
}

/** In the file that gives the piece. One of the built-in set is put at `extends`, since the rest has spoilt it. */
function placeOf({ piece, path }: SetFault, set: SetInUse): Pick<Diagnostic, 'file' | 'position'> {
  for (const { file, own } of lineageOf(set).flatMap(({ source }) => source ?? [])) {
    for (const part of PARTS) {
      const index = (own[part] as readonly BoxEntry[]).indexOf(piece);
      if (index >= 0) return { file: file.name, position: file.locate({ path: [part, index, ...path] }) };
    }
  }
  return { position: set.source?.file.locate({ path: ['extends'] }) };
}

export function faultDiagnostic(fault: SetFault, set: SetInUse, lang: Language): FaultDiagnostic {
  const { code, piece } = fault;
  return { code, piece: String(piece.code), message: say(FAULTS[lang], fault), ...placeOf(fault, set) };
}
