import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { Language } from '../../engine/language.js';
import { type HostError, LIMITS, type LobbyRequest, type LobbyView, TABLE_PAGE } from '../../shared/lobby/protocol.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { Button, EntryForm, IconButton, Pawn } from './controls.js';
import type { Link } from './link.js';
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
  readonly lobby: LobbyView;
  readonly seat: number | undefined;
  readonly isTable: boolean;
  readonly send: Link['send'];
}

interface PartProps extends LobbyProps {
  /** Resolves to whether it was done. A refusal is shown. */
  readonly ask: (request: LobbyRequest) => Promise<boolean>;
}

const mayArrange = ({ isTable, lobby }: LobbyProps): boolean => isTable || lobby.seating === 'shared';

function Seats(props: PartProps): VNode {
  const { lang, lobby, ask } = props;
  const [words, shared] = [SHELL_WORDS[lang], LOBBY_WORDS[lang]];
  const tool = (type: 'raise' | 'remove', name: string): VNode => (
    <IconButton
      icon={type === 'raise' ? 'up' : 'close'}
      label={words[type](name)}
      onPress={() => ask({ type, name })}
    />
  );
  if (lobby.seats.length === 0)
    return <p class="faint">{lobby.seating === 'own' ? shared.nobody : words.seatingOrder}</p>;
  return (
    <ol class={`seats ${lobby.seating}`}>
      {lobby.seats.map(({ name, holder, isCutOff }, seat) => (
        <li key={name} class={holder === 'open' || isCutOff ? 'absent' : ''}>
          <Pawn seat={seat} name={name} />
          <span class="who">
            <b>{name}</b>
            {lobby.seating === 'own' && (
              <small>{seat === props.seat ? words.you : isCutOff ? shared.cutOff : shared.holders[holder]}</small>
            )}
          </span>
          {mayArrange(props) && seat > 0 && tool('raise', name)}
          {mayArrange(props) && tool('remove', name)}
        </li>
      ))}
    </ol>
  );
}

function NameForm({ label, action, ask }: Pick<PartProps, 'ask'> & Record<'label' | 'action', string>): VNode {
  const onEnter = (name: string): Promise<boolean> => ask({ type: 'sit', name });
  return <EntryForm label={label} action={action} longest={LIMITS.nameLength} capitals="words" onEnter={onEnter} />;
}

function Joining({ lang, lobby, ask }: PartProps): VNode {
  const words = SHELL_WORDS[lang];
  const open = lobby.seats.flatMap(({ name, holder }, seat) => (holder === 'open' ? { name, seat } : []));
  const hasRoom = !lobby.hasBegun && lobby.seats.length < lobby.most;
  if (open.length === 0 && !hasRoom) {
    return (
      <>
        <p>{lobby.hasBegun ? words.noSeat : LOBBY_WORDS[lang].errors['table-full']}</p>
        <a class="button" href={`/${lobby.address.split('/').at(-1)}/${TABLE_PAGE}`}>
          {words.watch}
        </a>
      </>
    );
  }
  return (
    <>
      <h2>{words.whoAreYou}</h2>
      {open.map(({ name, seat }) => (
        <Button key={name} class="named" onPress={() => ask({ type: 'sit', name })}>
          <Pawn seat={seat} name={name} />
          {name}
        </Button>
      ))}
      {hasRoom && <NameForm label={open.length > 0 ? words.orNewName : words.yourName} action={words.join} ask={ask} />}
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
  const { lang, lobby, ask } = props;
  const words = SHELL_WORDS[lang];
  const hasRoom = lobby.seats.length < lobby.most;
  return (
    <>
      <h2>{LOBBY_WORDS[lang].players}</h2>
      <Seats {...props} />
      {hasRoom && lobby.seating === 'shared' && <NameForm label={words.playerName} action={words.add} ask={ask} />}
      <div class="actions">
        {hasRoom && lobby.takesBots && <Button onPress={() => ask({ type: 'add-bot' })}>{words.addBot}</Button>}
        <Button variant="primary" onPress={() => ask({ type: 'start' })}>
          {words.start}
        </Button>
      </div>
    </>
  );
}

export function Invitation({ lang, lobby: { address } }: Pick<LobbyProps, 'lang' | 'lobby'>): VNode {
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
  const { lang, lobby, seat, isTable, send } = props;
  const [error, setError] = useState<HostError['code']>();
  const ask = async (request: LobbyRequest): Promise<boolean> => {
    const [problem] = await send(request);
    setError((problem as HostError | undefined)?.code);
    return problem === undefined;
  };
  const name = lobby.seats.find((_, index) => index === seat)?.name;
  const part = { ...props, ask };
  return (
    <>
      <div class="panels">
        {isTable && <Invitation {...props} />}
        <section class="card stack">
          {mayArrange(props) ? (
            <Arranging {...part} />
          ) : name ? (
            <Seated {...part} name={name} />
          ) : (
            <Joining {...part} />
          )}
          {error && (
            <p class="problem" role="alert">
              {LOBBY_WORDS[lang].errors[error]}
            </p>
          )}
        </section>
      </div>
      <ul class="notes">
        {lobby.notes[lang].map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </>
  );
}
