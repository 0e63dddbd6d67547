/** For the players at the top of the table. They differ in lightness too, for a grey printer. */
const COLOURS = ['#c8452c', '#1f6fb2', '#2e8b57', '#b07d00', '#7b4bb0', '#0d8f96', '#c2478f', '#6b4f36'];
const OTHERS = '#a3a9ae';

export const COLOURED_PLAYERS = COLOURS.length;

/** By the player's row in the table. */
export function colourOf(row: number): string {
  return COLOURS[row] ?? OTHERS;
}

export const STYLE = `
.podium b { font-family: Georgia, 'Times New Roman', serif; line-height: 1.15 }
.podium { display: flex; justify-content: center; align-items: end; gap: .4rem; max-width: 36rem; margin: 1.6rem auto 0 }
.podium li { flex: 0 1 12rem }
.podium li:nth-child(2) { order: -1 }
.podium b { display: block; font-size: clamp(1rem, 4vw, 1.35rem) }
.podium small { color: #cfe0d6 }
.podium span { display: block; margin-top: .4rem; height: 2.6rem; padding-top: .35rem; border-radius: .5rem .5rem 0 0;
  background: #d9a173; color: var(--felt); font-size: 1.4rem; font-weight: 800 }
.podium .place-1 span { height: 5rem; background: var(--gold) }
.podium .place-2 span { height: 3.7rem; background: #d5dadd }
.dot { display: inline-block; width: .7em; height: .7em; margin-right: .4em; border-radius: 50%; background: var(--own) }
th:nth-child(2) { text-align: left; overflow-wrap: anywhere }
th:first-child { width: 2.6rem }
td:first-child { text-align: left }
.won { background: #fdf3d4 }
.medal { display: inline-block; flex: none; width: 1.6rem; border-radius: .8rem; background: #eeebe2; text-align: center;
  font-size: .8rem; font-weight: 600; line-height: 1.6rem; overflow-wrap: normal }
.medal.place-1 { background: var(--gold) }
.medal.place-2 { background: #d5dadd }
.medal.place-3 { background: #ecc8aa }
.race { break-inside: avoid }
.race .narrow { display: none }
.records { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr)); gap: .8rem }
.records article { border-top: .3rem solid var(--own); break-inside: avoid }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .15rem 1rem; align-items: baseline; margin: .6rem 0 }
dd { text-align: right }
dd small { display: block }
.form { display: flex; flex-wrap: wrap; gap: .2rem }
.evening { margin: 1.4rem 0 .5rem; color: var(--felt); break-after: avoid }
.game { margin-bottom: .8rem; break-inside: avoid }
.game h4 { margin-bottom: .5rem }
.game h4 small { font-weight: 400; margin-left: .5rem }
.game li p { display: flex; gap: .4rem; align-items: baseline; padding: .15rem 0 }
.game li small { margin-left: auto; flex: none }
.game .own { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr)); gap: .6rem 1rem }
.game .shared { display: grid; grid-template-columns: 16rem 1fr; gap: .6rem 2rem; align-items: start }
/* Only the games past a usual season wait to be scrolled to: a screenshot of the whole page leaves those blank. */
@media screen { .game:nth-of-type(n + 61) { content-visibility: auto; contain-intrinsic-size: auto 30rem } }
@media screen and (max-width: 40rem) {
  .race .narrow { display: block }
  .race .wide, .dot { display: none }
  th:first-child { width: 2.2rem }
  .game .shared { grid-template-columns: 1fr }
  .game .own { grid-template-columns: 1fr 1fr; gap: .6rem; font-size: .9rem }
  .game .own li:first-child { grid-column: 1 / -1; font-size: 1rem }
  .game .own li + li p { display: grid; grid-template-columns: auto 1fr; justify-items: start; gap: 0 .4rem }
  .game .own li + li small { grid-column: 2; margin-left: 0 }
}
@media print {
  .podium small { color: var(--faint) }
  .records { grid-template-columns: repeat(3, 1fr) }
  .game .own { grid-template-columns: repeat(4, 1fr) }
}
`;
