import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/terminal-tables";
import { useObserved, useSecondsLeft } from "@pegbox/play/react";
import {
  type ConnectionState,
  clockReading,
  clockTarget,
  describeDelivery,
  describeLine,
  describeTurn,
  isMyTurn,
  matchAtTable,
  offerRematch,
  type SeatCredential,
  type TableAddress,
  type TableSnapshot,
  tableRemark,
} from "@pegbox/tables/client";
import { Box } from "ink";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { App } from "../../../frame/plugins.ts";
import { BannerContext } from "../../../frame/screen/banner.ts";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { ShellContext, useShell } from "../../../frame/screen/shell.ts";
import { tone } from "../../../frame/screen/theme.ts";
import type { TableGame } from "../../../frame/tableGame.ts";
import { type OpenedTable, openTable } from "../place.ts";
import { titleOfTable } from "../tableGame.ts";
import { CHAT_COLUMNS, chatColumn, chatLog, placeOfChat, usePassingLine } from "./chat.ts";
import { Lobby } from "./Lobby.tsx";

const BELL = "\x07";

interface Props extends OpenedTable {
  readonly app: App;
  readonly Match: Awaited<ReturnType<TableGame["loadMatch"]>>;
}

export async function tablePage(
  app: App,
  place: TableAddress | SeatCredential,
): Promise<ReactElement> {
  const opened = await openTable(app, place);
  return <TablePage {...opened} app={app} Match={await opened.game.loadMatch()} />;
}

/** The lobby until play starts. Then the game's own screen, with the lobby a key away. */
function TablePage({ app, connection, game, Match, table: first }: Props): ReactElement {
  const shell = useShell();
  const connectionState = useObserved(connection);
  const table = connectionState.table ?? first;
  const started = table.status !== null;
  const handle = useMemo(() => (started ? matchAtTable(connection) : null), [connection, started]);
  const [opened, setOpened] = useState(false);
  const [message, setMessage] = useState<string | null>(null);
  // Play may start in the middle of a message, whose rest must not become moves.
  const aside = opened || Boolean(message);
  const [leaving, setLeaving] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const seconds = clockReading(table, useSecondsLeft(clockTarget(connectionState)));
  const mine = isMyTurn(table);

  useEffect(() => {
    if (mine) process.stdout.write(BELL);
  }, [mine]);

  const chatPlace = placeOfChat(shell.size);
  const passing = usePassingLine(table, connectionState.unread);
  useEffect(() => {
    if (chatPlace !== "line") connection.markChatRead();
  });

  const menu = {
    key: "Escape",
    label: common.menu(),
    run: () => shell.go(connection.close().then(shell.menu)),
  };

  async function rematch(): Promise<void> {
    if (leaving) return;
    setLeaving(true);
    const place = await connection.rematch();
    if (place.ok) shell.go(connection.close().then(() => tablePage(app, place.value)));
    else setProblem(place.error.reason);
    setLeaving(place.ok);
  }

  function showLobby(shown: boolean, typed: string | null): void {
    setOpened(shown);
    setMessage(typed);
  }

  const title = t.title({ game: titleOfTable(table) });
  if (connectionState.line === "gone") {
    return (
      <Page title={title} offers={[menu]}>
        {() => <Lines lines={[describeLine(connectionState) ?? ""]} />}
      </Page>
    );
  }

  const label = offerRematch(connectionState);
  const again =
    label === null ? undefined : { key: "Enter", label, run: (): void => void rematch() };
  const { columns, rows } = shell.size;
  const banner = {
    text: problem === null ? bannerOf(connectionState, table, seconds) : tone.bad(problem),
    foot: { column: [], strip: chatLog(table, columns - 2), line: passing }[chatPlace],
    offer: {
      key: "/",
      label: t.toLobby({ unread: connectionState.unread }),
      run: () => showLobby(true, table.seat === null ? null : ""),
    },
  };
  // Behind the lobby the game keeps its cursor and its rack, but must get no keys.
  const gameShell = {
    ...shell,
    ...(aside && { keyHandlers: new Set<never>(), clickHandlers: new Set<never>() }),
    ...(chatPlace === "column" && { size: { columns: columns - CHAT_COLUMNS, rows } }),
  };

  return (
    <>
      {handle !== null && (
        <Box display={aside ? "none" : "flex"}>
          <ShellContext value={gameShell}>
            <BannerContext value={banner}>
              <Match handle={handle} again={again} menu={menu} />
            </BannerContext>
          </ShellContext>
          {chatPlace === "column" && <Lines lines={chatColumn(table, rows)} />}
        </Box>
      )}
      {(handle === null || aside) && (
        <Lobby
          title={title}
          connection={connection}
          game={game}
          table={table}
          state={bannerOf(connectionState, table, seconds, false)}
          back={
            started
              ? { key: "Escape", label: common.back(), run: () => showLobby(false, null) }
              : menu
          }
          message={message}
          onMessage={(typed) => showLobby(started, typed)}
          onLeft={menu.run}
        />
      )}
    </>
  );
}

function bannerOf(
  connectionState: ConnectionState,
  table: TableSnapshot,
  seconds: number | null,
  withRemark = true,
): string {
  const state = describeTurn(connectionState, table);
  const turn = seconds === null ? state : t.withClock({ state, seconds });
  const delivery = describeDelivery(connectionState);
  const paint = connectionState.slow && connectionState.line === "live" ? tone.strong : tone.bad;
  // Chat has a place of its own.
  const remark =
    delivery === null ? (withRemark ? tableRemark({ ...table, chat: [] }) : null) : paint(delivery);
  return (
    (isMyTurn(table) ? tone.good(`● ${turn}`) : tone.strong(turn)) +
    (remark === null ? "" : `  ${remark}`)
  );
}
