import type { RenderContext } from '../../shared/text/render.js';
import type { Holder, HostError, LobbyRequest, LobbyView } from '../formats/link.js';

/** What the terminal sees of its host, and can do to it. */
export interface HostControls {
  readonly lobby: () => LobbyView;
  /** Drawn by the host, so that a game without phones never loads the library. */
  readonly qrCode: (look: RenderContext) => readonly string[];
  /** How many addresses there are to choose from. */
  readonly addressCount: () => number;
  readonly nextAddress: () => void;
  /** What may be keeping the phones away, or why the game could not be set up. */
  readonly advice: () => string | undefined;
  /** Whoever is seated by this plays at the terminal. */
  readonly arrange: (request: LobbyRequest) => HostError | undefined;
  readonly handOver: (seat: number, holder: Exclude<Holder, 'phone'>) => void;
  readonly isRematchWanted: () => boolean;
  readonly askForRematch: () => void;
  readonly subscribe: (listener: () => void) => () => void;
}
