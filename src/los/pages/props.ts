import type { PageProps } from '../../browser/page.js';
import type { MatchRefusal } from '../referee/moves.js';
import type { MatchView } from '../referee/view.js';

export interface LosPages {
  readonly view: MatchView;
  /** As `moveJson` writes it. */
  readonly move: { readonly by: 'table'; readonly move: string };
  readonly refusal: MatchRefusal;
  readonly extras: undefined;
}

export type LosProps = PageProps<LosPages>;
