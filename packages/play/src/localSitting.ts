import {
  deriveSeed,
  type Game,
  type GameRecord,
  type GameTypes,
  ok,
  type Player,
  RECORD_FORMAT,
  type Result,
  refuse,
  type Seat,
  unwrap,
  type Viewer,
} from "@pegbox/core";
import { freshId } from "./fresh.ts";
import type { EarlierMatch, Kit } from "./kit.ts";
import { createCell } from "./observable.ts";
import { pause } from "./pause.ts";
import { createSaver } from "./saver.ts";
import { recentFinished, type Save } from "./saves.ts";
import type { Scene, Sitting } from "./sitting.ts";
import type { Store } from "./store.ts";
import { type Jobs, reasonOf, type Thinker } from "./thinker.ts";

const MATCHES_RECALLED = 300;

/** What an app lends to a match. */
export interface Room<J extends Jobs> {
  readonly store: Store;
  readonly thinker: Thinker<J>;
  /** Scales the bots' pauses: 1 by default, and 0 for none. Asked before each move. */
  readonly pace?: () => number;
}

export interface MatchPlan<T extends GameTypes> {
  readonly rules: T["rules"];
  readonly setup: T["setup"];
  readonly seats: readonly Player<T>[];
}

/** A match that has yet to be played. It is stored from its first move on. */
export function newMatch<T extends GameTypes>(game: Game<T>, plan: MatchPlan<T>): Save<T> {
  const { rules, setup, seats } = plan;
  const startedAt = Date.now();
  return {
    state: game.start(rules, setup),
    record: {
      format: RECORD_FORMAT,
      id: freshId(startedAt),
      game: game.name,
      rules,
      setup,
      seats,
      moves: [],
      meta: { startedAt, help: [] },
    },
  };
}

/** Runs a match on this device: takes moves, lets the bots play, and saves as it goes. */
export function sitDown<T extends GameTypes, J extends Jobs>(
  kit: Kit<T, J>,
  room: Room<J>,
  save: Save<T>,
  firstWarning: string | null = null,
): Sitting<T> {
  const { game } = kit;
  const here = save.record.seats.flatMap((player, seat) =>
    player.bot === undefined ? [seat] : [],
  );
  let record: GameRecord<T> = save.record;
  let state: T["state"] = save.state;
  let warning = firstWarning;
  let viewer: Viewer = here[0] ?? "spectator";
  let closed = false;
  let recalled: Promise<EarlierMatch<T>[]> | undefined;
  let botTurn: { readonly stop: AbortController; readonly done: Promise<void> } | undefined;

  const scene = createCell(look());
  const saver = createSaver(room.store, save, (report) => {
    record = { ...record, id: report.id };
    warn(report.warning);
  });

  function look(): Scene<T> {
    const status = game.status(state);
    if (!status.over) viewer = status.toMove.find((seat) => here.includes(seat)) ?? viewer;
    return {
      id: record.id,
      players: record.seats,
      here,
      viewer,
      view: game.view(state, viewer),
      status,
      moves: record.moves.length,
      refereed: false,
      help: record.meta.help,
      warning,
    };
  }

  function warn(text: string | null): void {
    warning = text;
    scene.set({ ...scene.snapshot(), id: record.id, warning });
  }

  function play(seat: Seat, move: T["move"]): Result<null> {
    if (closed) return refuse("closed", "This game has been put away.");
    const played = game.play(state, seat, move);
    if (!played.ok) return played;
    state = played.value;
    record = { ...record, moves: [...record.moves, { seat, at: Date.now(), move }] };
    saver.saveRecord(record, game.status(state).over);
    wakeBots();
    scene.set(look());
    return ok(null);
  }

  // Any move outdates what a bot was thinking about.
  function wakeBots(): void {
    botTurn?.stop.abort();
    botTurn = undefined;
    const status = game.status(state);
    const seat = status.over ? undefined : status.toMove.find((next) => !here.includes(next));
    if (seat === undefined) return;
    const stop = new AbortController();
    const done = playBot(seat, stop.signal).catch((error: unknown) => {
      if (stop.signal.aborted) return;
      botTurn = undefined;
      warn(`The computer could not move (${reasonOf(error)}).`);
    });
    botTurn = { stop, done };
  }

  async function playBot(seat: Seat, signal: AbortSignal): Promise<void> {
    const view = game.view(state, seat);
    const seed = deriveSeed(record.setup.seed, "bot", seat, record.moves.length);
    const [move] = await Promise.all([
      kit.botMove({ view, bot: record.seats[seat]?.bot, seed, signal, earlier }, room.thinker),
      pause(kit.pace(view) * (room.pace?.() ?? 1), signal),
    ]);
    if (!signal.aborted) unwrap(play(seat, move));
  }

  // What ended before this match began does not change, so the shelf is read once.
  function earlier(): Promise<EarlierMatch<T>[]> {
    recalled ??= recall();
    return recalled;
  }

  async function recall(): Promise<EarlierMatch<T>[]> {
    const saves = await recentFinished(room.store, game, MATCHES_RECALLED);
    return saves
      .filter((other) => other.record.id !== record.id)
      .filter((other) => (other.record.moves.at(-1)?.at ?? 0) <= record.meta.startedAt)
      .map((other) => ({ players: other.record.seats, view: game.view(other.state, "spectator") }));
  }

  wakeBots();

  return {
    snapshot: scene.snapshot,
    subscribe: scene.subscribe,
    screenState: save.screenState,
    keepScreenState: saver.saveScreenState,
    earlier,
    async send(move, seat) {
      const mover = seat ?? viewer;
      if (mover === "spectator") return refuse("spectator", "You are only watching this game.");
      return play(mover, move);
    },
    noteHelp(kind) {
      if (record.meta.help.includes(kind) || game.status(state).over) return;
      record = { ...record, meta: { ...record.meta, help: [...record.meta.help, kind] } };
      saver.saveRecord(record, false);
      scene.set({ ...scene.snapshot(), help: record.meta.help });
    },
    async settled() {
      while (botTurn !== undefined) await botTurn.done;
      await saver.flush();
    },
    close() {
      closed = true;
      botTurn?.stop.abort();
      botTurn = undefined;
      return saver.flush();
    },
  };
}
