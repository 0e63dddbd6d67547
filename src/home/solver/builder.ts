import { range } from '../../engine/lists.js';
import type { Dice } from '../../engine/shuffle.js';
import { TURNS } from '../rules/grid.js';
import { type Bits, has, listBits, lowest } from './bits.js';
import { copyOf, type Draft, type Placed, type Places, placedAt } from './draft.js';
import type { Ground } from './ground.js';
import type { Issue } from './hotspots.js';
import { hardestTile, snuggestFirst } from './hunches.js';
import { PlaceMap } from './places.js';
import type { Reasoner } from './reasoner.js';
import type { Split } from './search.js';
import type { Site } from './site.js';
import { BUILT, doorsOf, turnsOf } from './sketch.js';

/** A place that fails at once says less about its tile than having no place at all. */
const BLAME_FOR_A_BAD_PLACE = 0.2;

type Parts = Generator<Draft | undefined, void>;

/** Splits drafts into cases. Its choices only set the order of the search: the cases always cover every house. */
export class Builder {
  private readonly map: PlaceMap;

  constructor(
    private readonly ground: Ground,
    private readonly reasoner: Reasoner,
    private readonly site: Site,
    private readonly dice: Dice,
  ) {
    this.map = new PlaceMap(ground);
  }

  /** Puts rooms down first, and then sees which lines they can earn. */
  readonly roomsFirst: Split<Draft> = (draft) =>
    this.byRoom(draft) ?? this.byIssue(draft, this.reasoner.nextIssue(draft.sketch));

  /** Decides how every line is to be earned, and then looks for rooms to match. */
  readonly linesFirst: Split<Draft> = (draft) =>
    this.byIssue(draft, this.reasoner.lineIssue(draft.sketch)) ?? this.roomsFirst(draft);

  private byIssue(draft: Draft, issue: Issue | undefined): Parts | undefined {
    return issue && this.answers(draft, issue);
  }

  private *answers(draft: Draft, issue: Issue): Parts {
    for (const sketch of this.reasoner.answers(draft.sketch, issue))
      yield sketch && this.site.deduced(copyOf(draft, sketch));
  }

  private byRoom(draft: Draft): Parts | undefined {
    const tile = hardestTile(this.ground, draft, this.site.trouble, this.dice);
    if (tile === undefined) return undefined;
    return draft.outline ? this.additions(draft, tile) : this.beginnings(draft, tile);
  }

  /** The first room needs only as many places as let the plot slide over every position around it. */
  private *beginnings(draft: Draft, tile: number): Parts {
    const { frame, plan, poses } = this.ground;
    const slide = frame.width - plan.plot.width;
    const rooms = listBits(draft.sketch.possible(turnsOf(tile))).flatMap((turn) => {
      const pose = poses.of(tile, turn);
      const pins = Math.ceil((plan.plot.width - pose.room.width + 1) / (slide + 1));
      const xs = range(pins).map((pin) => Math.min(slide + pin * (slide + 1), frame.width - pose.room.width));
      return xs.map((x) => placedAt(pose, x, plan.plot.depth - 1));
    });
    yield* this.eachBuilt(draft, rooms);
    const without = copyOf(draft, draft.sketch.copy());
    without.sketch.deny(BUILT, 1 << tile);
    yield this.site.deduced(without);
  }

  /**
   * The tile at each place where a door could join it to the house, and then the tile anywhere else or left out.
   * With no such place it is tried at all of its places, for later rooms to join.
   */
  private *additions(draft: Draft, tile: number): Parts {
    const { frame, poses } = this.ground;
    const { sketch } = draft;
    const places = draft.places[tile] as Places;
    const doors = sketch.possible(doorsOf(tile)) & draft.standing;
    const joined = new Array<Bits>(TURNS.length * frame.depth).fill(doors === 0 ? -1 : 0);
    const rooms: Placed[] = [];
    for (let turns = sketch.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
      const pose = poses.of(tile, lowest(turns));
      const map = this.map.open(joined, pose.turn);
      for (const room of draft.rooms) {
        if (!has(doors, room.pose.tile)) continue;
        const contact = poses.contact(room.pose, pose);
        map.add(room, contact, contact.door);
      }
      for (let y = 0; y < frame.depth; y++) {
        const cells = map.row(y) & (places[pose.turn * frame.depth + y] as Bits);
        for (let rest = cells; rest !== 0; rest &= rest - 1) rooms.push(placedAt(pose, lowest(rest), y));
      }
    }
    yield* this.eachBuilt(draft, rooms);
    const elsewhere = copyOf(draft, sketch.copy());
    elsewhere.places[tile] = places.map((cells, row) => cells & ~(joined[row] as Bits));
    yield this.site.deduced(elsewhere);
  }

  private *eachBuilt(draft: Draft, rooms: readonly Placed[]): Parts {
    for (const room of snuggestFirst(draft, rooms, this.dice)) {
      const next = copyOf(draft, draft.sketch.copy());
      this.site.build(next, room);
      const result = this.site.deduced(next);
      if (result === undefined) this.site.blame(room.pose.tile, BLAME_FOR_A_BAD_PLACE);
      yield result;
    }
  }
}
