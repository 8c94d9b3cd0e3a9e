import type { GameTypes } from "@pegbox/core";
import { type Scene, type Sitting, until } from "@pegbox/play";
import type { TableNews } from "../protocol.ts";
import type { Contact } from "./contact.ts";
import type { Visit } from "./visit.ts";
import { isMyTurn } from "./words.ts";

/**
 * A table as a game's screen takes it. Make it once play has started, for the game that the
 * news names. Closing it leaves the visit open.
 */
export function sittingAt<T extends GameTypes>(visit: Visit): Sitting<T> {
  let heard = visit.snapshot().news;
  let timing = timingOf(visit.snapshot());
  let scene: Scene<T> = { ...sceneOf<T>(heard), ...timing };

  function snapshot(): Scene<T> {
    const { news } = visit.snapshot();
    const now = timingOf(visit.snapshot());
    // Chat and presence are no news to a game. In a race, a rival's move leaves `moves` as it is.
    const moved = news?.moves !== scene.moves || (news.independent && news !== heard);
    if (moved && news?.status) scene = { ...sceneOf<T>(news), ...now };
    else if (JSON.stringify(now) !== JSON.stringify(timing)) scene = { ...scene, ...now };
    [heard, timing] = [news, now];
    return scene;
  }

  return {
    snapshot,
    subscribe: visit.subscribe,
    send: (move) => visit.move(move),
    settled: () =>
      until(visit, () => {
        const { status, here } = snapshot();
        return status.over || status.toMove.some((seat) => here.includes(seat));
      }),
    noteHelp() {},
    earlier: async () => [],
    screenState: visit.screenState(),
    keepScreenState: visit.keepScreenState,
    close: async () => {},
  };
}

type Timing = Pick<Contact, "sending" | "startsAt" | "clockRunning">;

function timingOf({ news, sending, startsAt, clockRunning }: Contact): Timing {
  return { sending, startsAt, clockRunning: clockRunning && news !== null && isMyTurn(news) };
}

function sceneOf<T extends GameTypes>(news: TableNews | null): Scene<T> {
  if (!news?.status) throw new Error("Play has not started at this table");
  return {
    id: news.id,
    players: news.seats.map((seat) => ({ name: seat?.name ?? "", bot: seat?.bot })),
    here: news.seat === null ? [] : [news.seat],
    viewer: news.seat ?? "spectator",
    view: news.view,
    status: news.status,
    moves: news.moves,
    refereed: true,
    help: [],
    warning: null,
  };
}
