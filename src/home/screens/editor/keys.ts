import type { KeyHint } from '../../../shared/text/render.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { wishesToJudge } from './judging.js';
import type { EditorContext, Mode } from './state.js';

const ARROWS = '←↑↓→';

/** The keys of a mode, in two lines. `leave` is what Escape does on the plot. */
export function hintsOf(mode: Mode, desk: EditorContext, leave: string): KeyHint[][] {
  const { set, isFrozen, lang } = desk;
  const { keys, space, yes } = EDITOR_WORDS[lang];
  const withSet = (...hints: KeyHint[]): KeyHint[] => (set ? hints : []);
  const away: KeyHint = ['Del', set ? keys.remove : keys.toHand];
  const cancel: KeyHint = ['Esc', keys.cancel];
  const quit: KeyHint[] = leave === keys.quit ? [] : [['^C', keys.quit]];
  const judge: KeyHint[] = wishesToJudge(desk).length > 0 ? [['!', keys.judge]] : [];
  const choice: KeyHint[] = mode.on === 'asking' && mode.question === 'plot' ? [['↑↓', keys.choose]] : [];
  const history: KeyHint[] = [
    ['^Z', keys.undo],
    ['^Y', keys.redo],
  ];
  // biome-ignore format: each list is a line on the screen
  const lines: Readonly<Record<Mode['on'], KeyHint[][]>> = {
    plot: [
      isFrozen ? [] : [['a–z', keys.tile], ['Tab', keys.tiles], ...withSet(['+', keys.own]), [ARROWS, keys.move], ['Enter', keys.lift], away],
      [['Esc', leave], ['/', keys.doors], ...history, ['?', keys.why], ...withSet(['-', keys.unused], ['=', keys.plot]), ...judge, ...quit],
    ],
    finding: [[['↑↓', keys.choose], ['Enter', keys.take]], [cancel]],
    holding: [
      [[ARROWS, keys.move], ['c4', keys.cell], [space, keys.turn], ['Enter', keys.drop]],
      [cancel, away, ...withSet(['Tab', keys.toHand])],
    ],
    doors: [[[`${ARROWS} Tab`, keys.choose], ['Enter', keys.toggle], ['a', keys.auto]], [['Esc', keys.close], ...history]],
    describing: [[['Enter', keys.confirm], ['Backspace', keys.back]], [cancel]],
    asking: [[['Enter', keys.confirm], ...choice], [cancel]],
    judging: [[[yes, keys.yes], ['n', keys.no]], [['Esc', keys.close]]],
    details: [[['↑↓', keys.scroll], ['Esc', keys.close]]],
  };
  return lines[mode.on];
}
