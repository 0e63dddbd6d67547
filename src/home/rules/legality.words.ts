import { itemAt } from '../../engine/lists.js';
import { bilingual, cs, en, printable, type Sentences } from '../../shared/text/grammar.js';
import { cellName, sizeText } from '../formats/notation.js';
import { cellAtUnit, listUnits, SIDES, type Side, unitsFacing } from './grid.js';
import type { Violation } from './legality.js';
import { CZECH_SIDE_ADJECTIVES, KIND_NOUNS, SIDE_NAMES } from './names.words.js';
import type { Spot } from './openings.js';
import { MAX_TILES_IN_FIRST } from './plan.js';
import type { Piece, Room } from './tile.js';

const english = ({ id }: Piece): string => en.quoted(id);
const czech = ({ id }: Piece): string => cs.quoted(id);

function cellsOf(room: Room): string {
  return `${cellName(room)}–${cellName({ x: room.x + room.width - 1, y: room.y + room.depth - 1 })}`;
}

function firstCellOf(room: Room, { side, units }: Spot): string {
  return cellName(cellAtUnit(room, side, itemAt(listUnits(units), 0)));
}

/** The wall as the file describes it, before turning. */
function unturned(side: Side, { turn }: Room): Side {
  return itemAt(SIDES, (SIDES.indexOf(side) + 4 - turn / 90) % 4);
}

/** The `turn` that would bring the wall now on `side` to `wanted`. */
function turnToFace(side: Side, wanted: Side, room: Room): number {
  return ((SIDES.indexOf(wanted) - SIDES.indexOf(unturned(side, room)) + 4) % 4) * 90;
}

const OBSTACLES = bilingual({
  en: { furniture: 'furniture', windows: 'a window', gate: 'a gate' },
  cs: { furniture: 'vybavení', windows: 'okno', gate: 'vjezd' },
});

/** What stands on either side of the walls that a room shares with these neighbours. */
function obstaclesBetween(room: Room, neighbours: readonly Room[]): (keyof typeof OBSTACLES.en)[] {
  return (['furniture', 'windows', 'gate'] as const).filter((sort) => {
    const isOnWall = (one: Room, other: Room): boolean =>
      SIDES.some((side) => one[sort][side] & unitsFacing(one, side, other, 1));
    return neighbours.some((other) => isOnWall(room, other) || isOnWall(other, room));
  });
}

export const VIOLATIONS = bilingual<Sentences<Violation>>({
  en: {
    'off-plot': ({ rooms: [room], plot }) =>
      `${english(room)} lies on ${cellsOf(room)}, but the ${sizeText(plot)} plot ends at ${cellName({ x: plot.width - 1, y: plot.depth - 1 })}.\nMove it onto the plot, or turn it.`,
    overlap: ({ rooms: [one, other], cell }) =>
      `${english(one)} and ${english(other)} both cover ${cellName(cell)}.\nMove one of them.`,
    'window-blocked': ({ rooms: [room], spot, by }) =>
      `The window of ${english(room)} at ${firstCellOf(room, spot)} looks ${spot.side} into ${english(by)}${
        room.turn === 0 ? '' : ` (its ${unturned(spot.side, room)} wall, turned ${room.turn}°)`
      }.\nMove one of them, or turn ${english(room)}.`,
    'door-not-adjacent': ({ rooms: [one, other] }) =>
      `A door joins ${english(one)} and ${english(other)}, which share no wall; a corner is not enough.\nRemove the door, or move the rooms together.`,
    'door-blocked': ({ rooms: [one, other], side }) =>
      `No door fits between ${english(one)} and ${english(other)} to its ${side}: every unit of their wall has furniture, a window or a gate on one side.\nMove or turn one of them, or use another door.`,
    unreachable: ({ rooms: [room], entrance, via, walledOff }) =>
      `No doors lead to ${english(room)} from the entrance${entrance ? ` in ${english(entrance)}` : ''}${
        walledOff.length > 0
          ? `: ${en.or(obstaclesBetween(room, walledOff).map((sort) => OBSTACLES.en[sort]))} blocks the wall that it shares with ${en.and(walledOff.map(english))}`
          : ''
      }.\n${
        via
          ? `Add a door between it and ${english(via)}.`
          : 'Move or turn it so that a door fits between it and a room that can be reached.'
      }`,
    'entrance-blocked': ({ rooms: [room], road, by }) =>
      `The entrance of ${english(room)} does not reach the road to the ${road}: ${
        by.length > 0
          ? `${en.and(by.map(english))} ${by.length === 1 ? 'is' : 'are'} in the way`
          : 'that wall has no free unit'
      }.\nMove or turn a room, or make another room the entrance.`,
    'gate-blocked': ({ rooms: [room], road, gate, by }) =>
      by.length > 0
        ? `The gate of ${english(room)} does not reach the road: ${en.and(by.map(english))} ${by.length === 1 ? 'is' : 'are'} in the way.\nKeep every cell between the gate and the road clear.`
        : `The gate of ${english(room)} faces ${gate.side}, but the road is to the ${road}.\nSet its turn to ${turnToFace(gate.side, road, room)}.`,
    'tile-reused': ({ rooms: [piece], first, owner }) =>
      `${english(piece)} is the tile ${printable(String(piece.tile.code))}, which ${
        owner === undefined ? `is already used as ${english(first)}` : `${printable(owner)} already has`
      }.\nThe set has one of each tile; check the code.`,
    'grey-tile': ({ rooms: [room] }) =>
      `${english(room)} is ${KIND_NOUNS.en[room.kind].withArticle}, and the first game has no grey tiles.\nRemove it, or play the variant "full".`,
    'too-many-tiles': ({ built, unused }) =>
      `The plan has ${built + unused} tiles (${built} built, ${unused} unused), but the first game gives at most ${MAX_TILES_IN_FIRST}.\nCheck the rooms and "unused".`,
    'nothing-built': ({ hall }) =>
      hall
        ? 'No room shares a wall with the printed hall.\nBuild at least one next to it.'
        : 'Nothing is built.\nAdd at least one room.',
    'entrance-private': ({ rooms: [room] }) =>
      `The entrance leads into ${english(room)}, and the house rules allow none into a bedroom, bathroom or WC.\nMake another room the entrance; a hall is best.`,
    'through-bedroom': ({ rooms: [room], by }) =>
      `Every way to ${english(room)} leads through a bedroom, such as ${english(by)}, and the house rules allow that only for a bathroom or WC.\nGive it a way that passes no bedroom; a corridor helps.`,
    'window-off-plot': ({ rooms: [room], spot }) =>
      `The window of ${english(room)} at ${firstCellOf(room, spot)} looks ${spot.side} over the plot's edge, and the house rules allow that only towards the road.\nMove the room away from the edge, or turn it.`,
  },
  cs: {
    'off-plot': ({ rooms: [room], plot }) =>
      `Místnost ${czech(room)} leží na ${cellsOf(room)}, ale parcela ${sizeText(plot)} končí polem ${cellName({ x: plot.width - 1, y: plot.depth - 1 })}.\nPosuňte ji na parcelu, nebo ji otočte.`,
    overlap: ({ rooms: [one, other], cell }) =>
      `Místnosti ${czech(one)} a ${czech(other)} se překrývají na poli ${cellName(cell)}.\nJednu z nich posuňte.`,
    'window-blocked': ({ rooms: [room], spot, by }) =>
      `Okno místnosti ${czech(room)} na poli ${firstCellOf(room, spot)} vede na ${SIDE_NAMES.cs[spot.side]} do místnosti ${czech(by)}${
        room.turn === 0
          ? ''
          : ` (je to její ${CZECH_SIDE_ADJECTIVES[unturned(spot.side, room)]} stěna otočená o ${room.turn}°)`
      }.\nJednu z nich posuňte, nebo otočte ${czech(room)}.`,
    'door-not-adjacent': ({ rooms: [one, other] }) =>
      `Dveře spojují místnosti ${czech(one)} a ${czech(other)}, které nemají společnou stěnu; roh nestačí.\nDveře odeberte, nebo dejte místnosti k sobě.`,
    'door-blocked': ({ rooms: [one, other], side }) =>
      `Z místnosti ${czech(one)} nemohou vést dveře na ${SIDE_NAMES.cs[side]} do ${czech(other)}: po celé společné stěně překáží vybavení, okno nebo vjezd.\nJednu z nich posuňte či otočte, nebo zvolte jiné dveře.`,
    unreachable: ({ rooms: [room], entrance, via, walledOff }) =>
      `Do místnosti ${czech(room)} se nedá dojít od vchodu${entrance ? ` v ${czech(entrance)}` : ''}${
        walledOff.length > 0
          ? `: na stěně společné s ${walledOff.length === 1 ? 'místností' : 'místnostmi'} ${cs.and(walledOff.map(czech))} překáží ${cs.or(obstaclesBetween(room, walledOff).map((sort) => OBSTACLES.cs[sort]))}`
          : ''
      }.\n${
        via
          ? `Přidejte dveře mezi ni a ${czech(via)}.`
          : 'Posuňte ji nebo otočte tak, aby se vešly dveře do některé dostupné místnosti.'
      }`,
    'entrance-blocked': ({ rooms: [room], road, by }) =>
      `Z místnosti ${czech(room)} nevede vchod na ${SIDE_NAMES.cs[road]} k silnici: ${
        by.length > 0 ? `v cestě stojí ${cs.and(by.map(czech))}` : 'na této stěně není volné místo'
      }.\nNěkterou místnost posuňte či otočte, nebo dejte vchod jinam.`,
    'gate-blocked': ({ rooms: [room], road, gate, by }) =>
      by.length > 0
        ? `Vjezd garáže ${czech(room)} nevede k silnici: v cestě stojí ${cs.and(by.map(czech))}.\nVšechna pole mezi vjezdem a silnicí nechte volná.`
        : `Vjezd garáže ${czech(room)} míří na ${SIDE_NAMES.cs[gate.side]}, ale silnice je na ${CZECH_SIDE_ADJECTIVES[road]} straně.\nNastavte jí otočení ${turnToFace(gate.side, road, room)}.`,
    'tile-reused': ({ rooms: [piece], first, owner }) =>
      `Místnost ${czech(piece)} je destička ${printable(String(piece.tile.code))}, ${
        owner === undefined ? `která už je použita jako ${czech(first)}` : `kterou už má ${printable(owner)}`
      }.\nKaždá destička je v sadě jen jednou; zkontrolujte kód.`,
    'grey-tile': ({ rooms: [room] }) =>
      `Destička ${czech(room)} je ${KIND_NOUNS.cs[room.kind].one} a první hra se hraje bez šedých destiček.\nOdeberte ji, nebo hrajte variantu „full“.`,
    'too-many-tiles': ({ built, unused }) =>
      `Plán má ${built + unused} destiček (postaveno ${built}, zbývá ${unused}), ale v první hře jich hráč dostane nejvýše ${MAX_TILES_IN_FIRST}.\nZkontrolujte místnosti a „unused“.`,
    'nothing-built': ({ hall }) =>
      hall
        ? 'Žádná místnost nesousedí s předtištěnou halou.\nPostavte vedle ní aspoň jednu.'
        : 'Nic není postaveno.\nPřidejte aspoň jednu místnost.',
    'entrance-private': ({ rooms: [room] }) =>
      `Vchod vede do místnosti ${czech(room)}, ale podle domácích pravidel nesmí vést do ložnice či pokoje, koupelny ani WC.\nDejte vchod jinam, nejlépe do haly.`,
    'through-bedroom': ({ rooms: [room], by }) =>
      `Do místnosti ${czech(room)} se dá dojít jen přes ložnici či pokoj, třeba přes ${czech(by)}; tak se podle domácích pravidel smí chodit jen do koupelny a na WC.\nVeďte k ní jinou cestu; pomůže chodba.`,
    'window-off-plot': ({ rooms: [room], spot }) =>
      `Okno místnosti ${czech(room)} na poli ${firstCellOf(room, spot)} vede na ${SIDE_NAMES.cs[spot.side]} přes hranici parcely; to domácí pravidla dovolují jen směrem k silnici.\nOdsuňte místnost od kraje, nebo ji otočte.`,
  },
});
