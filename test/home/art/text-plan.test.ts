import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drawHouse } from '../../../src/home/art/house.terminal.js';
import { judgeHouse } from '../../../src/home/solver/verdict.js';
import { widestOf } from '../../../src/shared/text/layout.js';
import { renderContextWith } from '../../support/look.js';
import { bungalow, planOf, withRoom } from '../../support/plans.js';
import { holds } from '../../support/properties.js';
import { anyPlan } from '../../support/random-plans.js';

function drawn(json, ctx = {}) {
  const { plan, violations } = judgeHouse(planOf(json));
  return drawHouse(plan, renderContextWith(ctx), { violations });
}

it('shows walls, windows, doors, furniture, the entrance, the gate, the road, north and the cells', () => {
  expect(`\n${drawn(bungalow({ plot: { size: '11x8', road: 'south' } })).join('\n')}\n`).toMatchInlineSnapshot(`
    "
    ↑N    A     B     C     D     E     F     G     H     I     J     K
       ┏━━━━━━═════━═════━━━━━━┳━━━━━━═════━━━━━━┳━━━━━━━━━━━━━━━━━┓┈┈┈┈┈╮
     1 ┃                      ▐┃▌                ┃                 ┃  ·  ┊
       ┃                       ┃                 ┃                 ┃     ┊
     2 ║        living        ▐┃▌    parents     ┃    children     ║  ·  ┊
       ┃    kitchen+living     ┃     master      ┃      twin       ┃     ┊
     3 ┃                      ▐┃▌                ┃                 ┃  ·  ┊
       ┗━━━━━━━━━━━┳     ━━━━━━┻━━━━━━     ━━━━━━┻     ┳━━━━━━━━━━━┫     ┊
     4 ┊  ·     ·  ┃             corridor                  sauna   ┃  ·  ┊
       ┊           ┣     ━━━━━━┳     ━━━━━━┳━━━━━━━━━━━┻━━━━━┳━━━━━┛     ┊
     5 ┊  ·     ·  ┃▌          ┃                             ┃  ·     ·  ┊
       ┊           ┃   bath    ┃   hall    ┃                 ┃           ┊
     6 ┊  ·     ·  ┃▌▄bath+WC▄▄┃           ┃     garage      ┃  ·     ·  ┊
       ┊           ┗━━━━━━━━━━━┻  ▲  ━━━━━━┫                 ┃           ┊
     7 ┊  ·     ·     ·     ·     ·     ·  ┃                 ┃  ·     ·  ┊
       ┊                                   ┗╍╍╍╍╍━╍╍╍╍╍━╍╍╍╍╍┛           ┊
     8 ┊  ·     ·     ·     ·     ·     ·     ·     ·     ·     ·     ·  ┊
       ╰┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈╯
       ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░ road ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░
    "
  `);
});

it('marks each violation where it is, off the plot too', () => {
  const plan = withRoom('parents', { turn: 90 }, bungalow({ plot: { size: '9x7', road: 'west' } }));
  expect(`\n${drawn(plan, { lang: 'cs', width: 50 }).join('\n')}\n`).toMatchInlineSnapshot(`
    "
    ↑S     A   B   C   D   E   F   G   H   I   J
       ░ ┏━━━━═══━═══━━━━┳━━━━━━━━━━━┳━━━━━━━━━━━┓
     1 ░ ┃              ▐┃▀▀▀ ▀▀▀ ▀▀▀┃[1]        ┃
       ░ ┃               ┃           ┃           ┃
     2   ║    living    ▐┃  parent[3]║ children  ║
       s ┃ kuch.+obývák  ┃ manželská ┃ 2 postele ┃
     3 i ┃              ▐┃           ┃           ┃
       l ┗━━━━━━━┳   ━━━━┻━━━━   ━━━━┻   ┳━━━━━━━┫
     4 n ┊ ·   · ┃       corridor         [2]una ┃
       i ┊       ┣   ━━━━┳   ━━━━┳━━━━━━━┻━━━┳━━━┛
     5 c ┊ ·   · ┃▌bath  ┃[4]                ┃
       e ┊       ┃koup.+ ┃ hall  ┃           ┃
     6   ┊ ·   · ┃▌▄WC▄▄▄┃       ┃  garage   ┃
       ░ ┊       ┗━━━━━━━┻━━━━━━━┫           ┃
     7 ░ ┊ ·   ·   ·   ·   ·   · ┃    [5]    ┃
       ░ ╰┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┗╍╍╍━╍╍╍━╍╍╍┛
    "
  `);
});

it('names the printed hall in Czech too', () => {
  const plot = { size: '2x2', road: 'south', hall: { size: '2x2', at: 'A1' } };
  expect(drawn(bungalow({ variant: 'first', plot, rooms: [], doors: [] }), { lang: 'cs' }).join()).toContain('hala');
});

it('fits 80 columns on any plot', () => {
  holds(
    fc.property(anyPlan, (plan) => widestOf(drawn({ ...plan, plot: { ...plan.plot, size: '26x26' } })) <= 80),
    100,
  );
  const corners = withRoom('sauna', { at: 'ZZ999' }, bungalow({ plot: { size: '26x26', road: 'east' } }));
  expect(widestOf(drawn(corners))).toBeLessThanOrEqual(80);
});
