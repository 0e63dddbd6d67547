import { bilingual, printable } from '../text/grammar.js';

/** What the terminal says about its phones. */
export const HOST_WORDS = bilingual({
  en: {
    phonesHelp: 'let players join from their phones, and a TV show the table',
    hostHelp: 'with --phones: listen only at this address of the computer',
    portHelp: 'with --phones: the port to listen at; 0 for any free one',
    needsPhones: (flag: string): string =>
      `${flag} means something only with --phones.\nAdd --phones, or leave it out.`,
    badHost: (host: string, cause: string): string =>
      `This computer cannot listen at "${printable(host)}" (${cause}).\nGive --host one of its own addresses, or 0.0.0.0 for all of them.`,
    badPort: (port: number, cause: string): string =>
      `Port ${port} is taken or not allowed (${cause}).\nChoose another with --port, or leave that out.`,
    moved: 'The game has another address than before, so everyone must scan the new code and pick their name.',
    notKept: (cause: string): string =>
      `The seats could not be saved (${cause}). After --resume everyone will have to join again.`,
    shortSeed: 'This game’s seed is not a secret one, so a player who guesses it can work out the shuffle.',
    tablePage: 'For a TV:',
    addressChoice: (count: number): string => `This computer has ${count} addresses; Tab shows the next.`,
    noRoomForQr: 'Make the window larger to see a QR code.',
    unreached: (port: number): string =>
      `No phone has got through yet. Use this computer’s Wi-Fi, not a guest one, and turn off any VPN. Let Node.js (port ${port}) through the firewall; if you once cancelled Windows’ prompt, delete the block rules that it made.`,
    unlinked: (address: string): string =>
      `A browser has loaded the page but cannot connect to the game, so the firewall is not the cause. Try another browser, or open ${address}`,
    onlyHere:
      'Only this computer can open this address. For phones, connect it to a Wi-Fi or to a phone’s hotspot, and leave out --host.',
    noNames: 'Add the players on a phone, or with n.',
    askName: 'Name:',
    phones: 'phones',
    keys: {
      start: 'start',
      back: 'back to the game',
      choose: 'choose',
      addHere: 'add someone without a phone',
      addName: 'add a player',
      addBot: 'add a bot',
      toTerminal: 'plays here',
      allToTerminal: 'all play on here, passing the laptop',
      toPhone: 'to another phone',
      toBot: 'to a bot',
      raise: 'move up',
      remove: 'remove',
      add: 'add',
      cancel: 'cancel',
      quit: 'quit',
    },
  },
  cs: {
    phonesHelp: 'hráči se připojí z telefonů a televize může ukazovat stůl',
    hostHelp: 's --phones: naslouchá jen na této adrese počítače',
    portHelp: 's --phones: port, na kterém naslouchá; 0 znamená libovolný volný',
    needsPhones: (flag) => `Přepínač ${flag} má smysl jen s --phones.\nPřidejte --phones, nebo ho vynechte.`,
    badHost: (host, cause) =>
      `Na adrese „${printable(host)}“ tento počítač naslouchat nemůže (${cause}).\nZa --host napište některou z jeho adres, nebo 0.0.0.0 pro všechny.`,
    badPort: (port, cause) =>
      `Port ${port} je obsazený nebo zakázaný (${cause}).\nZvolte přepínačem --port jiný, nebo přepínač vynechte.`,
    moved: 'Hra má jinou adresu než minule, a tak musí každý načíst nový kód a vybrat své jméno.',
    notKept: (cause) =>
      `Místa hráčů se nepodařilo uložit (${cause}). Po --resume se všichni budou muset připojit znovu.`,
    shortSeed: 'Semínko této hry není tajné: kdo ho uhodne, může si spočítat, jak je zamícháno.',
    tablePage: 'Pro televizi:',
    addressChoice: (count) => `Počítač má více adres (${count}); další ukáže Tab.`,
    noRoomForQr: 'Zvětšete okno, aby se vešel QR kód.',
    unreached: (port) =>
      `Zatím se neozval žádný telefon. Použijte Wi-Fi počítače, ne síť pro hosty, a vypněte VPN. Ve firewallu povolte Node.js (port ${port}); pokud jste někdy zrušili dotaz Windows, smažte blokující pravidla, která tím vznikla.`,
    unlinked: (address) =>
      `Prohlížeč stránku načetl, ale ke hře se nepřipojil, takže firewall za to nemůže. Zkuste jiný prohlížeč, nebo otevřete ${address}`,
    onlyHere:
      'Tuto adresu otevře jen tento počítač. Pro telefony ho připojte k Wi-Fi nebo k hotspotu telefonu a vynechte --host.',
    noNames: 'Hráče přidáte v telefonu nebo klávesou n.',
    askName: 'Jméno:',
    phones: 'telefony',
    keys: {
      start: 'začít',
      back: 'zpět do hry',
      choose: 'výběr',
      addHere: 'hráč bez telefonu',
      addName: 'přidat hráče',
      addBot: 'počítačový hráč',
      toTerminal: 'hraje tady',
      allToTerminal: 'všichni dohrají u počítače',
      toPhone: 'na jiný telefon',
      toBot: 'dohraje počítač',
      raise: 'výš',
      remove: 'odebrat',
      add: 'přidat',
      cancel: 'zrušit',
      quit: 'konec',
    },
  },
});
