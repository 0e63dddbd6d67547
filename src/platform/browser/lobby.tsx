import type { VNode } from 'preact';
import { type Dispatch, type StateUpdater, useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import {
  type HostError,
  isAbsent,
  LIMITS,
  type LobbyRequest,
  mayBeClaimed,
  type PageState,
  TABLE_PAGE,
} from '../../shared/lobby/protocol.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { Button, ConfirmButton, EntryForm, Icon, IconButton, Pawn, TableContext } from './controls.js';
import type { Link } from './link.js';
import { takesTap } from './taps.js';
import { SHELL_WORDS } from './words.js';

/** Black on white whatever the page's colours, since cameras read nothing else reliably. */
function QrCode({ text, label }: { readonly text: string; readonly label: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { border: 3, ecc: 'M' }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

export interface LobbyProps {
  readonly lang: Language;
  readonly state: PageState;
  readonly isTable: boolean;
  readonly send: Link['send'];
}

interface PartProps extends LobbyProps, PageState {
  /** Resolves to whether it was done. A refusal is shown. */
  readonly ask: (request: LobbyRequest) => Promise<boolean>;
  /** The name that is being typed. */
  readonly typed: readonly [string, Dispatch<StateUpdater<string>>];
}

/** What the parts of a lobby are given, and the last refusal for as long as what it was about stays the same. */
export function useLobby(props: LobbyProps): [PartProps, VNode | undefined] {
  const { lang, state, send } = props;
  const typed = useState('');
  const [error, setError] = useState<HostError['code']>();
  useLayoutEffect(() => setError(undefined), [JSON.stringify(state.lobby.seats), typed[0]]);
  const ask = async (request: LobbyRequest): Promise<boolean> => {
    const [problem] = await send(request);
    setError((problem as HostError | undefined)?.code);
    return problem === undefined;
  };
  const problem = error && (
    <p class="problem" role="alert">
      {LOBBY_WORDS[lang].errors[error]}
    </p>
  );
  return [{ ...props, ...state, ask, typed }, problem];
}

const mayArrange = ({ isTable, lobby }: PartProps): boolean =>
  !lobby.hasBegun && (isTable || lobby.seating === 'shared');

type SeatProps = PartProps & { readonly index: number };

function ArrangingButtons({ lang, lobby, ask, index }: SeatProps): VNode {
  const words = SHELL_WORDS[lang];
  const { name, holder } = itemAt(lobby.seats, index);
  return (
    <>
      {index > 0 && <IconButton icon="up" label={words.raise(name)} onPress={() => ask({ type: 'raise', name })} />}
      <ConfirmButton
        variant="quiet"
        class="square"
        aria-label={words.remove(name)}
        label={words.remove(name)}
        warning={holder === 'phone' ? words.removeWarning : undefined}
        onPress={() => ask({ type: 'remove', name })}
      >
        <Icon name="close" />
      </ConfirmButton>
    </>
  );
}

/** What can be done about a seat that a phone asks for, or whose player is missing. */
function AbsenceButtons({ lang, lobby, game, ask, index }: SeatProps): VNode | null {
  const words = SHELL_WORDS[lang];
  const seat = itemAt(lobby.seats, index);
  const { name, claim } = seat;
  if (claim !== undefined) {
    const answer = (isLetIn: boolean) => () => ask({ type: 'answer-claim', name, claim, isLetIn });
    return (
      <div class="answers" data-meaning={`${name} ${claim}`}>
        <p>{words.claim(claim)}</p>
        <Button onPress={answer(false)}>{words.refuse}</Button>
        <Button variant="primary" onPress={answer(true)}>
          {words.letIn}
        </Button>
      </div>
    );
  }
  if (!(isAbsent(seat) && lobby.takesBots && game?.isOver === false)) return null;
  return (
    <div class="answers" data-meaning={name}>
      <ConfirmButton
        staysInPause
        label={words.toBot}
        warning={words.toBotWarning(name)}
        onPress={() => ask({ type: 'to-bot', name })}
      />
    </div>
  );
}

export function Seats(props: PartProps): VNode {
  const { lang, lobby } = props;
  const [words, shared] = [SHELL_WORDS[lang], LOBBY_WORDS[lang]];
  if (lobby.seats.length === 0)
    return <p class="faint">{lobby.seating === 'own' ? shared.nobody : words.seatingOrder}</p>;
  return (
    <ol class={`seats ${lobby.seating}`}>
      {lobby.seats.map((seat, index) => (
        <li key={seat.name} class={isAbsent(seat) ? 'absent' : ''}>
          <Pawn seat={index} name={seat.name} />
          <span class="who">
            <b>{seat.name}</b>
            {lobby.seating === 'own' && (
              <small>
                {index === props.seat ? words.you : seat.isCutOff ? shared.cutOff : shared.holders[seat.holder]}
              </small>
            )}
          </span>
          {mayArrange(props) && <ArrangingButtons {...props} index={index} />}
          <AbsenceButtons {...props} index={index} />
        </li>
      ))}
    </ol>
  );
}

function NameForm({
  label,
  action,
  ask,
  typed,
}: Pick<PartProps, 'ask' | 'typed'> & Record<'label' | 'action', string>): VNode {
  const onEnter = (name: string): Promise<boolean> => ask({ type: 'sit', name });
  return (
    <EntryForm
      label={label}
      action={action}
      longest={LIMITS.nameLength}
      capitals="words"
      typed={typed}
      onEnter={onEnter}
    />
  );
}

/** What became of the seat that this phone asked for, or else of the one that it had. */
function seatNews({ lang, lobby: { seats }, claimedSeat, lostSeat }: PartProps): string | undefined {
  const words = SHELL_WORDS[lang];
  if (claimedSeat !== undefined) {
    const { name, claim } = itemAt(seats, claimedSeat);
    return claim === undefined ? words.notLetIn(name) : words.waitToBeLetIn(name, claim);
  }
  if (lostSeat === undefined) return undefined;
  const { name, holder } = itemAt(seats, lostSeat);
  return holder === 'bot' ? words.lostToBot(name) : words.lostSeat(name);
}

function Joining(props: PartProps): VNode {
  const { lang, lobby, ask, typed, claimedSeat } = props;
  const words = SHELL_WORDS[lang];
  const offered = [...lobby.seats.entries()].filter(
    ([, seat]) => seat.holder === 'open' || mayBeClaimed(seat, lobby.hasBegun),
  );
  const hasRoom = !lobby.hasBegun && lobby.seats.length < lobby.most;
  const news = seatNews(props);
  return (
    <>
      {news && (
        <p class="news" role="status">
          {news}
        </p>
      )}
      {offered.length > 0 || hasRoom ? (
        <h2>{words.whoAreYou}</h2>
      ) : (
        <p>{lobby.hasBegun ? words.noSeat : LOBBY_WORDS[lang].errors['table-full']}</p>
      )}
      {offered.map(([index, { name, holder, claim }]) => (
        <Button
          key={name}
          class="named"
          onPress={
            (index !== claimedSeat || claim === undefined) &&
            (() => ask({ type: holder === 'open' ? 'sit' : 'claim', name }))
          }
        >
          <Pawn seat={index} name={name} />
          {name}
          {holder !== 'open' && <small>{words.askForSeat}</small>}
        </Button>
      ))}
      {hasRoom && (
        <NameForm
          label={offered.length > 0 ? words.orNewName : words.yourName}
          action={words.join}
          ask={ask}
          typed={typed}
        />
      )}
      {(!hasRoom || claimedSeat !== undefined) && (
        <a class="button" href={`/${lobby.address.split('/').at(-1)}/${TABLE_PAGE}`} onClick={takesTap}>
          {words.watch}
        </a>
      )}
    </>
  );
}

function Seated(props: PartProps & { readonly name: string }): VNode {
  const { lang, name, ask } = props;
  const words = SHELL_WORDS[lang];
  return (
    <>
      <h2>{words.seated(name)}</h2>
      <p>{words.waitForStart}</p>
      <Seats {...props} />
      <Button onPress={() => ask({ type: 'remove', name })}>{words.leave}</Button>
    </>
  );
}

function Arranging(props: PartProps): VNode {
  const { lang, lobby, ask, typed } = props;
  const words = SHELL_WORDS[lang];
  const hasRoom = lobby.seats.length < lobby.most;
  // Whoever has typed the last name expects it to count.
  const start = async (): Promise<void> => {
    const [name, setName] = typed;
    if (hasRoom && name.trim() !== '' && !(await ask({ type: 'sit', name }))) return;
    setName('');
    await ask({ type: 'start' });
  };
  return (
    <>
      <h2>{LOBBY_WORDS[lang].players}</h2>
      <Seats {...props} />
      {hasRoom && lobby.seating === 'shared' && (
        <NameForm label={words.playerName} action={words.add} ask={ask} typed={typed} />
      )}
      <div class="actions">
        {hasRoom && lobby.takesBots && <Button onPress={() => ask({ type: 'add-bot' })}>{words.addBot}</Button>}
        <Button variant="primary" onPress={start}>
          {words.start}
        </Button>
      </div>
    </>
  );
}

export function Invitation({ lang, lobby: { address } }: Pick<PartProps, 'lang' | 'lobby'>): VNode {
  return (
    <section class="card stack invitation">
      <QrCode text={address} label={SHELL_WORDS[lang].qr} />
      <p>{LOBBY_WORDS[lang].scan}</p>
      <b class="address">{address.replace('http://', '')}</b>
      <small class="faint">{LOBBY_WORDS[lang].sameNetwork}</small>
    </section>
  );
}

/** All that comes before a page has a game to show. */
export function Lobby(props: LobbyProps): VNode {
  const [part, problem] = useLobby(props);
  const { lang, lobby, seat, isTable } = part;
  const { showSeats } = useContext(TableContext);
  const name = lobby.seats.find((_, index) => index === seat)?.name;
  return (
    <>
      <div class="panels">
        {isTable && <Invitation {...part} />}
        <section class="card stack">
          {mayArrange(part) ? <Arranging {...part} /> : name ? <Seated {...part} name={name} /> : <Joining {...part} />}
          {problem}
        </section>
      </div>
      {!isTable && (
        <Button variant="quiet" onPress={showSeats}>
          {SHELL_WORDS[lang].qr}
        </Button>
      )}
      <ul class="notes">
        {lobby.notes[lang].map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </>
  );
}
