import { titleOf } from "@pegbox/play";
import { useObserved, useSecondsLeft } from "@pegbox/play/react";
import {
  type Contact,
  clockReading,
  clockTarget,
  describeDelivery,
  describeLine,
  describeTurn,
  isMyTurn,
  offerRematch,
  sittingAt,
  type TableNews,
  type Ticket,
  tableRemark,
  type Venue,
} from "@pegbox/tables/client";
import { Box } from "ink";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { House } from "../../frame/house.ts";
import { BannerContext } from "../../frame/screen/banner.ts";
import { Lines } from "../../frame/screen/Lines.tsx";
import { Page } from "../../frame/screen/Page.tsx";
import { ShellContext, useShell } from "../../frame/screen/shell.ts";
import { tone } from "../../frame/screen/theme.ts";
import { type Arrival, arrive } from "../place.ts";
import type { TableGame } from "../tableGame.ts";
import { Lobby } from "./Lobby.tsx";

const BELL = "\x07";

interface Props extends Arrival {
  readonly house: House;
  readonly Match: Awaited<ReturnType<TableGame["loadMatch"]>>;
}

export async function tablePage(house: House, place: Venue | Ticket): Promise<ReactElement> {
  const arrival = await arrive(house.store, place);
  return <TablePage {...arrival} house={house} Match={await arrival.game.loadMatch()} />;
}

/** The lobby until play starts. Then the game's own screen, with the lobby a key away. */
function TablePage({ house, visit, game, Match, news: first }: Props): ReactElement {
  const shell = useShell();
  const contact = useObserved(visit);
  const news = contact.news ?? first;
  const started = news.status !== null;
  const sitting = useMemo(() => (started ? sittingAt(visit) : null), [visit, started]);
  const [opened, setOpened] = useState(false);
  const [message, setMessage] = useState<string | null>(null);
  // Play may start in the middle of a message, whose rest must not become moves.
  const aside = opened || Boolean(message);
  const [leaving, setLeaving] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const seconds = clockReading(news, useSecondsLeft(clockTarget(contact)));
  const mine = isMyTurn(news);

  useEffect(() => {
    if (mine) process.stdout.write(BELL);
  }, [mine]);

  const menu = {
    key: "Escape",
    label: "Menu",
    run: () => shell.go(visit.close().then(shell.menu)),
  };

  async function rematch(): Promise<void> {
    if (leaving) return;
    setLeaving(true);
    const place = await visit.rematch();
    if (place.ok) shell.go(visit.close().then(() => tablePage(house, place.value)));
    else setProblem(place.error.reason);
    setLeaving(place.ok);
  }

  function showLobby(shown: boolean, typed: string | null): void {
    setOpened(shown);
    setMessage(typed);
  }

  const title = `${titleOf(news.game)} table`;
  if (contact.line === "gone") {
    return (
      <Page title={title} offers={[menu]}>
        {() => <Lines lines={[describeLine(contact) ?? ""]} />}
      </Page>
    );
  }

  const label = offerRematch(contact);
  const again =
    label === null ? undefined : { key: "Enter", label, run: (): void => void rematch() };
  const banner = {
    text: problem === null ? bannerOf(contact, news, seconds) : tone.bad(problem),
    offer: {
      key: "/",
      label: contact.unread > 0 ? `Table (${contact.unread} unread)` : "Table",
      run: () => showLobby(true, news.seat === null ? null : ""),
    },
  };
  // Behind the lobby the game keeps its cursor and its rack, but must get no keys.
  const gameShell = aside
    ? { ...shell, keyHandlers: new Set<never>(), clickHandlers: new Set<never>() }
    : shell;

  return (
    <>
      {sitting !== null && (
        <Box display={aside ? "none" : "flex"}>
          <ShellContext value={gameShell}>
            <BannerContext value={banner}>
              <Match sitting={sitting} again={again} menu={menu} />
            </BannerContext>
          </ShellContext>
        </Box>
      )}
      {(sitting === null || aside) && (
        <Lobby
          title={title}
          visit={visit}
          game={game}
          news={news}
          state={bannerOf(contact, news, seconds, false)}
          back={
            started ? { key: "Escape", label: "Back", run: () => showLobby(false, null) } : menu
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
  contact: Contact,
  news: TableNews,
  seconds: number | null,
  withRemark = true,
): string {
  const turn = `${describeTurn(contact, news)}${seconds === null ? "" : ` · ${seconds} s`}`;
  const delivery = describeDelivery(contact);
  const paint = contact.slow && contact.line === "live" ? tone.strong : tone.bad;
  const remark = delivery === null ? (withRemark ? tableRemark(news) : null) : paint(delivery);
  return (
    (isMyTurn(news) ? tone.good(`● ${turn}`) : tone.strong(turn)) +
    (remark === null ? "" : `  ${remark}`)
  );
}
