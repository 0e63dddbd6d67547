import { bilingual } from '../text/grammar.js';
import { type Holder, type HostError, LIMITS } from './protocol.js';

/** What the terminal and the pages both say about a table's seats. */
export const LOBBY_WORDS = bilingual({
  en: {
    holders: {
      phone: 'on a phone',
      terminal: 'at the computer',
      bot: 'computer player',
      open: 'waiting for a phone',
    } as Readonly<Record<Holder, string>>,
    cutOff: 'cut off',
    players: 'Players',
    nobody: 'Nobody has joined yet.',
    scan: 'Scan the code with your phone, or open',
    sameNetwork: 'The phone must be on the same Wi-Fi as the computer.',
    paused: 'The game is paused',
    errors: {
      stale: 'The game moved on in the meantime. Have a look and try again.',
      passed: 'The game had already moved on, so that tap did not count.',
      closed: 'The game has been closed on the computer.',
      'not-allowed': 'That cannot be done from here.',
      malformed: 'The computer did not understand that. Reload the page.',
      'bad-name': `That name will not do. Use letters or digits, ${LIMITS.nameLength} at most.`,
      'name-taken': 'That name is taken. Choose another.',
      'table-full': 'The table is full.',
      'too-few': 'More players are needed.',
      'seats-open': 'Somebody is still missing. Wait for them, or remove their seat.',
      begun: 'The game has already begun.',
      'cannot-deal': 'The game cannot be set up for these players. The computer says why.',
    } as Readonly<Record<HostError['code'], string>>,
  },
  cs: {
    holders: {
      phone: 'na telefonu',
      terminal: 'u počítače',
      bot: 'počítačový hráč',
      open: 'čeká na telefon',
    },
    cutOff: 'bez spojení',
    players: 'Hráči',
    nobody: 'Zatím se nikdo nepřipojil.',
    scan: 'Načtěte kód telefonem, nebo otevřete',
    sameNetwork: 'Telefon musí být na stejné Wi-Fi jako počítač.',
    paused: 'Hra je pozastavena',
    errors: {
      stale: 'Hra mezitím pokročila. Podívejte se a zkuste to znovu.',
      passed: 'Hra už mezitím pokročila, takže se toto klepnutí nepočítá.',
      closed: 'Hra byla na počítači zavřena.',
      'not-allowed': 'Odsud to udělat nejde.',
      malformed: 'Tomu počítač nerozuměl. Načtěte stránku znovu.',
      'bad-name': `Takové jméno použít nejde. Pište písmena nebo číslice, nejvýše ${LIMITS.nameLength}.`,
      'name-taken': 'Tohle jméno už někdo má. Zvolte jiné.',
      'table-full': 'U stolu už není místo.',
      'too-few': 'Je potřeba víc hráčů.',
      'seats-open': 'Někdo ještě chybí. Počkejte, nebo jeho místo odeberte.',
      begun: 'Hra už začala.',
      'cannot-deal': 'Pro tyto hráče nejde hru připravit. Důvod ukazuje počítač.',
    },
  },
});

/** What stands for a name on a counter: the number of "Bot 2", or else its first letter, or else its first picture. */
function initialOf(name: string): string {
  const [mark = ''] = /\d{1,2}$/.exec(name) ?? /\p{L}\p{M}*/u.exec(name) ?? /\p{RI}{2}|./u.exec(name) ?? [];
  return mark;
}

/** A name's counter among those of a table. Names with one initial get a second letter that tells them all apart, or a number. */
export function counterOf(name: string, names: readonly string[] = []): string {
  const initial = initialOf(name);
  const alike = names.filter((other) => initialOf(other).toUpperCase() === initial.toUpperCase());
  if (alike.length < 2 || !alike.includes(name)) return initial;
  const lettersAt = (place: number): string[] =>
    alike.map((other) => other.toLowerCase().match(/\p{L}/gu)?.at(place) ?? '');
  const telling = [1, 2, -1].map(lettersAt).find((letters) => new Set(letters).size === alike.length);
  return initial + (telling?.[alike.indexOf(name)] ?? alike.indexOf(name) + 1);
}
