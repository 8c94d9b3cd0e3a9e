import type { Result } from "@pegbox/core";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/terminal-tables";
import { type Action, nameOf } from "@pegbox/play";
import {
  absentSeats,
  type Departure,
  departuresOf,
  describeReach,
  describeSeat,
  formatLink,
  LONGEST_CHAT,
  mayActAsHost,
  type TableConnection,
  type TableSnapshot,
  tableFacts,
} from "@pegbox/tables/client";
import { Box } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import { renderUnicodeCompact } from "uqr";
import { copyToClipboard } from "../../../frame/screen/clipboard.ts";
import { keyName, type Offer } from "../../../frame/screen/KeyLine.tsx";
import { Layout } from "../../../frame/screen/Layout.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { wrap } from "../../../frame/screen/text.ts";
import { brush, tone } from "../../../frame/screen/theme.ts";
import { typeInto } from "../../../frame/screen/typing.ts";
import type { TableGame } from "../../../frame/tableGame.ts";
import { describeOwnServer } from "../hosting/ownServer.ts";

const WIDEST_TEXT = 60;
const GAP = 3;
const DEPARTURE_KEYS = { leaveTable: "x", closeTable: "z" };

interface Props {
  readonly title: string;
  readonly connection: TableConnection;
  readonly game: TableGame;
  readonly table: TableSnapshot;
  /** Painted: whose turn it is, or who is awaited. */
  readonly state: string;
  /** The chat line being typed. Null while keys are commands. */
  readonly message: string | null;
  onMessage(message: string | null): void;
  /** To the game, or before there is one to the menu. */
  readonly back: Action;
  onLeft(): void;
}

/** The seats, the chat and the invitation. */
export function Lobby(props: Props): ReactElement {
  const { title, connection, game, table, state, message, onMessage, back } = props;
  const [departing, setDeparting] = useState<Departure["kind"] | null>(null);
  const [note, setNote] = useState<string | null>(null);
  const [level, setLevel] = useState(1);
  const link = formatLink(connection.address);
  const bot = game.bots?.[level % game.bots.length];
  const report = (done: Promise<Result<null>>): void =>
    void done.then((result) => setNote(result.ok ? null : tone.bad(result.error.reason)));
  useEffect(connection.markChatRead);

  // The line stays open, or the next sentence would be taken for keys.
  function send(): void {
    if (!message?.trim()) return;
    onMessage("");
    void connection
      .say(message)
      .then((said) =>
        setNote(said.ok ? null : tone.bad(t.notSent({ reason: said.error.reason, text: message }))),
      );
  }

  async function depart({ kind }: Departure): Promise<void> {
    setDeparting(null);
    const done = await connection[kind]();
    if (done.ok) props.onLeft();
    else setNote(tone.bad(done.error.reason));
  }

  function copy(): void {
    copyToClipboard(link);
    setNote(t.copied());
  }

  function type(key: string): boolean {
    const typed = typeInto(message ?? "", key, LONGEST_CHAT);
    if (typed !== null) onMessage(typed);
    return true;
  }

  const { seat } = table;
  const filling = mayActAsHost(table) && table.status === null;
  const asked = departuresOf(table).find(({ kind }) => kind === departing);
  const departures = departuresOf(table).map(({ kind, label }) => ({
    key: DEPARTURE_KEYS[kind],
    label,
    run: () => setDeparting(kind),
  }));
  const empty =
    filling && table.seats.length > 2
      ? [...table.seats.keys()].filter((at) => !table.seats[at])
      : [];
  const offers: (Offer | false)[] = [
    seat !== null &&
      table.seats[seat]?.standIn === true && {
        key: "t",
        label: t.takeBack(),
        run: () => report(connection.setStandIn(seat, false)),
      },
    seat !== null && { key: "Enter", label: t.chat(), run: () => onMessage("") },
    filling && {
      key: "b",
      label: t.fillWithBots(),
      run: () => report(connection.seatBots({ bot: bot?.level })),
    },
    filling && bot !== undefined && { key: "l", label: bot.label, run: () => setLevel(level + 1) },
    ...absentSeats(table).map((at) => ({
      key: `${at + 1}`,
      label: t.handToBot(),
      run: () => report(connection.setStandIn(at, true)),
    })),
    { key: "c", label: t.copyLink(), run: copy },
    back,
    ...departures,
    ...empty.map((at) => ({
      key: `${at + 1}`,
      label: t.botInSeat({ number: at + 1 }),
      run: () => report(connection.seatBots({ seat: at, bot: bot?.level })),
    })),
  ];
  const layout = {
    title,
    detail: [...game.facts(table.rules), ...tableFacts(table)].join(" · "),
    notes: [
      tone.accent(link),
      (asked && tone.strong(asked.question)) ??
        note ??
        tone.quiet(
          describeOwnServer(connection.address) ??
            describeReach(connection.address) ??
            t.invitation(),
        ),
    ],
    children: ({ columns, rows }: { columns: number; rows: number }): ReactElement => {
      // A code's height is odd, and the spare half line would be a black bar under its border.
      const code = renderUnicodeCompact(link, { border: 2 })
        .replace(/▀+$/, (edge) => "█".repeat(edge.length))
        .split("\n");
      const scannable = code.length <= rows;
      const width = Math.min(WIDEST_TEXT, columns - (scannable ? (code[0]?.length ?? 0) + GAP : 0));
      // The bottom line has no room for these.
      const ways = departures.map(({ key, label }) => `${tone.accent(keyName(key))} ${label}`);
      const more = message === null && ways.length > 0 ? [ways.join("  ")] : [];
      const seats = [state, "", ...seatLines(table), ...more, ""].flatMap((line) =>
        wrap(line, width),
      );
      const chat = chatLines(table, message).flatMap((line) => wrap(line, width));
      return (
        <Box columnGap={GAP}>
          <Box width={width}>
            <Lines lines={[...seats, ...chat.slice(-Math.max(1, rows - seats.length))]} />
          </Box>
          {scannable && (
            <Lines lines={code.map((line) => brush([231, "whiteBright"], [16, "black"])(line))} />
          )}
        </Box>
      );
    },
  };

  if (asked !== undefined) {
    const stay = (): void => setDeparting(null);
    const answers = [
      { key: "y", label: asked.label, run: () => void depart(asked) },
      { key: "Escape", label: t.stay(), run: stay },
    ];
    // Any other key is a no.
    return (
      <Layout
        {...layout}
        offers={answers}
        onKey={() => {
          stay();
          return true;
        }}
      />
    );
  }
  if (message === null) {
    const slash = (key: string): boolean => {
      if (key === "/" && seat !== null) onMessage("");
      return key === "/";
    };
    return <Page {...layout} offers={offers.filter((offer) => offer !== false)} onKey={slash} />;
  }
  // While a message is being typed, Q and ? are letters like any other.
  const toKeys = (): void => onMessage(null);
  const ways = [
    { key: "Enter", label: t.send(), run: send },
    { key: "Tab", label: t.toKeys(), run: toKeys },
    table.status === null ? { key: "Escape", label: t.done(), run: toKeys } : back,
  ];
  return <Layout {...layout} offers={ways} onKey={type} />;
}

function seatLines({ seats, seat }: TableSnapshot): string[] {
  return seats.map((occupant, at) => {
    const lamp = occupant?.connected ? tone.good("●") : tone.quiet("○");
    const name = tone.strong(say(nameOf(occupant?.name ?? "")));
    const who = occupant === null ? "" : `${at === seat ? t.ownName({ name }) : name}  `;
    return `${at + 1} ${lamp} ${who}${tone.quiet(describeSeat(occupant))}`;
  });
}

function chatLines({ chat, seats }: TableSnapshot, message: string | null): string[] {
  return [
    tone.accent(t.chat()),
    ...chat.map(({ seat, text }) => `${tone.strong(say(nameOf(seats[seat]?.name ?? "")))} ${text}`),
    ...(message === null ? [] : [`${tone.accent(">")} ${message}▏`]),
  ];
}
