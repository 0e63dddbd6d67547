import { bilingual, cs, en } from '../../shared/text/grammar.js';

const ONE_ARGUMENT = {
  en: 'Put all the cards in quotes, or join them with commas: --cards "BU/_:+2 MOOSE:-1" or --cards BU/_:+2,MOOSE:-1',
  cs: 'Dejte všechny karty do uvozovek, nebo je spojte čárkami: --cards "RN/_:+2 LOS:-1" nebo --cards RN/_:+2,LOS:-1',
};

export const SCORE_WORDS = bilingual({
  en: {
    bush: 'A bush ignores every card: both figures go back 1.',
    tongueDropped: 'The tongue does not count in the basic game.',
    best: (call: string, poses: readonly string[], more: number): string =>
      `Best possible: ${call} with ${more > 0 ? `${poses.join(', ')} and ${more} more` : en.or(poses)}`,
    bestIsBush: 'Best possible: a bush, -1',
    playHint: 'For a whole game, los play keeps the score.',
    cards: 'Cards',
    gridAxes: 'Rows are the left hand, columns the right. A bush is always -1.',
    withTongue: 'with the tongue',
    antlers: 'antlers',
    ears: 'ears',
    oddCount: (count: number): string => `${en.count(count, 'card')} given, but a round has 4, 6 or 8. Scoring anyway.`,
    cardsAsPoses: (card: string): string =>
      `${en.quoted(card)} is a card, but it arrived as a pose.\n${ONE_ARGUMENT.en}`,
    strayArgument: (word: string): string => `${en.quoted(word)} is left over.\n${ONE_ARGUMENT.en}`,
    noPoses: 'The argument <pose> is missing.\nGive poses as in: los score Ann=BU/CD Bob=stfs, or pipe them in.',
    askPose: (count: number): string => (count === 0 ? 'Pose (as Ann=BU/CD or bucd):' : 'Next pose (Enter to score):'),
    noDeal:
      'There are no cards to score: --cards is missing, and no deal is remembered.\nRun los deal first, or give --cards "BU/_:+2 MOOSE:-1 …".',
    lastDeal: (when: string, minutes: number, seed: string, level: string): string =>
      `The cards are those of the last deal: ${when}, ${ageInEnglish(minutes)} (seed ${seed}, ${level}).`,
  },
  cs: {
    bush: 'Pro křoví karty neplatí: obě figurky couvají o 1.',
    tongueDropped: 'V základní hře se jazyk nepočítá.',
    best: (call, poses, more) =>
      `Nejlepší možnost: ${call} za ${more > 0 ? `${poses.join(', ')} a ${cs.count(more, 'další', 'další', 'dalších')}` : cs.or(poses)}`,
    bestIsBush: 'Nejlepší možnost: křoví, -1',
    playHint: 'Skóre celé hry za vás povede los play.',
    cards: 'Karty',
    gridAxes: 'Řádky jsou levá ruka, sloupce pravá. Křoví je vždy -1.',
    withTongue: 's jazykem',
    antlers: 'parohy',
    ears: 'ouška',
    oddCount: (count) => `Kolo má 4, 6 nebo 8 karet, ne ${count}. Přesto se boduje.`,
    cardsAsPoses: (card) => `${cs.quoted(card)} je karta, ale přišla jako póza.\n${ONE_ARGUMENT.cs}`,
    strayArgument: (word) => `Přebývá ${cs.quoted(word)}.\n${ONE_ARGUMENT.cs}`,
    noPoses: 'Chybí argument <pose>.\nZadejte pózy, třeba los score Anna=RN/KD Bob=rvob, nebo je pošlete rourou.',
    askPose: (count) => (count === 0 ? 'Póza (třeba Anna=RN/KD nebo rnkd):' : 'Další póza (Enter oboduje):'),
    noDeal:
      'Není co bodovat: chybí --cards a žádné rozdání není uloženo.\nSpusťte nejdřív los deal, nebo zadejte --cards "RN/_:+2 LOS:-1 …".',
    lastDeal: (when, minutes, seed, level) =>
      `Karty jsou z posledního rozdání: ${when}, ${ageInCzech(minutes)} (seed ${seed}, ${level}).`,
  },
});

function roughly(minutes: number): readonly [count: number, unit: 'minute' | 'hour' | 'day'] {
  if (minutes < 120) return [minutes, 'minute'];
  return minutes < 48 * 60 ? [Math.floor(minutes / 60), 'hour'] : [Math.floor(minutes / 60 / 24), 'day'];
}

function ageInEnglish(minutes: number): string {
  return minutes < 1 ? 'just now' : `${en.count(...roughly(minutes))} ago`;
}

function ageInCzech(minutes: number): string {
  if (minutes < 2) return minutes < 1 ? 'právě teď' : 'před minutou';
  const [count, unit] = roughly(minutes);
  return `před ${count} ${{ minute: 'minutami', hour: 'hodinami', day: 'dny' }[unit]}`;
}
