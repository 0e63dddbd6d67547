/** For the players at the top of the table. They differ in lightness too, for a grey printer. */
const COLOURS = ['#c8452c', '#1f6fb2', '#2e8b57', '#b07d00', '#7b4bb0', '#0d8f96', '#c2478f', '#6b4f36'];
const OTHERS = '#a3a9ae';

export const COLOURED_PLAYERS = COLOURS.length;

/** By the player's row in the table. */
export function colourOf(row: number): string {
  return COLOURS[row] ?? OTHERS;
}

export const STYLE = `
a { color: #17569c; text-decoration: underline; text-underline-offset: .15em }
.podium a { color: inherit; text-decoration-thickness: 1px }
.long { overflow-wrap: anywhere }
:target { outline: 3px solid var(--gold); outline-offset: 2px; scroll-margin-top: .6rem }
.podium b { font-family: Georgia, 'Times New Roman', serif; line-height: 1.15 }
.podium { display: flex; justify-content: center; align-items: end; gap: .4rem; max-width: 36rem; margin: 1.6rem auto 0 }
.podium li { flex: 0 1 12rem; min-width: min-content; overflow-wrap: normal }
.podium li:nth-child(2) { order: -1 }
.podium b { display: block; font-size: clamp(1rem, 4vw, 1.35rem) }
.podium small { color: #cfe0d6 }
.podium span { display: block; margin-top: .4rem; height: 2.6rem; padding-top: .35rem; border-radius: .5rem .5rem 0 0;
  background: #d9a173; color: var(--felt); font-size: 1.4rem; font-weight: 800 }
.podium .place-1 span { height: 5rem; background: var(--gold) }
.podium .place-2 span { height: 3.7rem; background: #d5dadd }
.dot { display: inline-block; width: .7em; height: .7em; margin-right: .4em; border-radius: 50%; background: var(--own) }
.table { overflow-x: auto }
th:nth-child(2) { text-align: left }
td:nth-child(3) { font-weight: 700 }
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
dl { display: grid; grid-template-columns: auto auto; gap: .15rem .6rem; align-items: baseline; margin: .6rem 0; overflow-wrap: normal }
dd { text-align: right }
dd small { display: block }
.records figure { margin-bottom: .6rem }
.records figcaption { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; margin-bottom: .3rem }
.form { display: flex; flex-wrap: wrap; gap: .25rem; margin-top: .2rem }
.form a { display: grid; justify-items: center; min-width: 2.9rem; padding: .2rem; border: 1px solid #b4c8e0; border-radius: .4rem;
  font-size: .75rem }
.games { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr)); gap: .8rem }
.game { break-inside: avoid }
.game h3 { margin-bottom: .5rem }
.game h3 small { margin-left: .3rem; font-family: system-ui, sans-serif; font-weight: 400 }
.finish { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 .5rem; padding: .15rem 0 }
.finish > span { display: flex; align-items: baseline; gap: .4rem }
.ruling { margin: .1rem 0 .3rem; padding-left: .5rem; border-left: 3px solid var(--gold); font-size: .85rem }
.own, .whole { grid-column: 1 / -1 }
.own ol { display: grid; grid-template-columns: repeat(3, 1fr); gap: .6rem 1rem }
.of-2 ol, .of-4 ol { grid-template-columns: 1fr 1fr }
.own li { display: grid; grid-row: span 2; grid-template-rows: subgrid; gap: 0; break-inside: avoid }
.whole { display: grid; grid-template-columns: 19rem 1fr; gap: 0 2rem; align-items: start }
.whole h3 { grid-column: 1 / -1 }
/* Only the games past a usual season wait to be scrolled to: a screenshot of the whole page leaves those blank. */
@media screen { .game:not(.plain):nth-of-type(n + 61) { content-visibility: auto; contain-intrinsic-size: auto 30rem } }
@media screen and (max-width: 40rem) {
  .race .narrow { display: block }
  .race .wide, .dot { display: none }
  th:first-child { width: 1.8rem; font-size: 0 }
  th, td { padding-inline: .15rem }
  .podium li { min-width: 0; overflow-wrap: anywhere }
  .podium b { font-size: .95rem }
  .own ol, .whole { grid-template-columns: 1fr; gap: .6rem }
  .own svg, .whole svg, .records svg { width: calc(100% + 1rem); margin-inline: -.5rem }
}
@media print {
  a { color: inherit; text-decoration: none }
  :target { outline: none }
  /* Above the first page's header, so that it never gets a page to itself. */
  footer.note { position: absolute; inset: 0 0 auto; margin: 0; padding: 0; font-size: .7rem }
  header { padding-top: 1.6rem }
  .podium small { color: var(--faint) }
  .records { grid-template-columns: repeat(3, 1fr) }
  .form a { min-width: 0; padding: 0 .1rem; border: 0 }
  .own svg { max-height: 47mm }
  .race svg { max-height: 62mm }
  .own ol { gap: .4rem 1.6rem }
}
`;
