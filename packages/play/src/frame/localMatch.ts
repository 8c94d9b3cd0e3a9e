import {
  deriveSeed,
  type Game,
  type GameRecord,
  type GameTypes,
  helpOf,
  ok,
  type Player,
  type Result,
  recordFormatOf,
  refuse,
  type Seat,
  unwrap,
  type Viewer,
} from "@pegbox/core";
import { m, t } from "@pegbox/messages/match";
import { freshId } from "./fresh.ts";
import { type JobRunner, type Jobs, reasonOf } from "./jobRunner.ts";
import type { MatchHandle, MatchSnapshot } from "./matchHandle.ts";
import { pause } from "./pause.ts";
import type { EarlierMatch, GameRuntime } from "./runtime.ts";
import { createSaver } from "./saver.ts";
import { recentFinished, type Save } from "./saves.ts";
import { createSignal } from "./signal.ts";
import type { Store } from "./store.ts";

const MATCHES_RECALLED = 300;

/** What an app lends to a match. */
export interface MatchServices<J extends Jobs> {
  readonly store: Store;
  readonly runner: JobRunner<J>;
  /** Scales the bots' pauses: 1 by default, and 0 for none. Asked before each move. */
  readonly pace?: () => number;
  /**
   * Asked before a seat's bot, for a player outside Pegbox. The bot plays if it gives null, or a
   * refusal, which is shown as a forfeit.
   */
  outsideMove?: ((state: unknown, seat: Seat) => Promise<Result<unknown> | null>) | undefined;
}

export interface MatchPlan<T extends GameTypes> {
  readonly rules: T["rules"];
  readonly setup: T["setup"];
  readonly seats: readonly Player<T>[];
}

export interface LocalMatchHandle<T extends GameTypes> extends MatchHandle<T> {
  /** Resolves when the moves made so far are saved, or cannot be. */
  saved(): Promise<void>;
}

/** A match that has yet to be played. */
export function newMatch<T extends GameTypes>(game: Game<T>, plan: MatchPlan<T>): Save<T> {
  const { rules, setup, seats } = plan;
  const startedAt = Date.now();
  return {
    state: game.start(rules, setup),
    record: {
      format: recordFormatOf(game, rules),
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

/** Notes on a new match that the player chose its seed, if they did. */
export function markSeeded<T extends GameTypes>(save: Save<T>, seeded: boolean): Save<T> {
  const { record } = save;
  return seeded ? { ...save, record: { ...record, meta: { ...record.meta, seeded } } } : save;
}

/** Runs a match on this device: takes moves, lets the bots play, and saves as it goes. */
export function runMatch<T extends GameTypes, J extends Jobs>(
  runtime: GameRuntime<T, J>,
  services: MatchServices<J>,
  save: Save<T>,
  firstWarning: string | null = null,
): LocalMatchHandle<T> {
  const { game } = runtime;
  const here = save.record.seats.flatMap((player, seat) =>
    player.bot === undefined ? [seat] : [],
  );
  // Grown in place, since a copy for each move would make a long game quadratic.
  const moves = [...save.record.moves];
  let record: GameRecord<T> = { ...save.record, moves };
  let state: T["state"] = save.state;
  let warning = firstWarning;
  let viewer: Viewer = here[0] ?? "spectator";
  let closed = false;
  let recalled: Promise<EarlierMatch<T>[]> | undefined;
  let botTurn: { readonly stop: AbortController; readonly done: Promise<void> } | undefined;

  const current = createSignal(look());
  const saver = createSaver(
    services.store,
    { ...save, over: game.status(state).over },
    (report) => {
      record = { ...record, id: report.id };
      warn(report.warning);
    },
  );

  function look(): MatchSnapshot<T> {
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
      helpBySeat: record.meta.helpBySeat,
      warning,
    };
  }

  function warn(text: string | null): void {
    warning = text;
    current.set({ ...current.snapshot(), id: record.id, warning });
  }

  function play(seat: Seat, move: T["move"]): Result<null> {
    if (closed) return refuse("closed", m.closed());
    const played = game.play(state, seat, move);
    if (!played.ok) return played;
    state = played.value;
    moves.push({ seat, at: Date.now(), move });
    saver.saveRecord(record, game.status(state).over);
    wakeBots();
    current.set(look());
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
      warn(t.botFailed({ why: reasonOf(error) }));
    });
    botTurn = { stop, done };
  }

  async function playBot(seat: Seat, signal: AbortSignal): Promise<void> {
    const view = game.view(state, seat);
    const seed = deriveSeed(record.setup.seed, "bot", seat, record.moves.length);
    async function think(): Promise<T["move"]> {
      const outside = services.outsideMove && (await services.outsideMove(state, seat));
      if (outside?.ok) return outside.value;
      if (outside && !closed) warn(t.forfeited({ why: outside.error.reason }));
      return runtime.botMove(
        { view, bot: record.seats[seat]?.bot, seed, signal, earlier },
        services.runner,
      );
    }
    const [move] = await Promise.all([
      think(),
      pause(runtime.pace(view) * (services.pace?.() ?? 1), signal),
    ]);
    const loading = runtime.loadJudge?.(record.rules, move);
    const judge = loading && (await loading);
    if (!signal.aborted) unwrap(play(seat, judge ? judge(state, move) : move));
  }

  // What ended before this match began does not change, so the collection is read once.
  function earlier(): Promise<EarlierMatch<T>[]> {
    recalled ??= recall();
    return recalled;
  }

  async function recall(): Promise<EarlierMatch<T>[]> {
    const saves = await recentFinished(services.store, game, MATCHES_RECALLED);
    return saves
      .filter((other) => other.record.id !== record.id)
      .filter((other) => (other.record.moves.at(-1)?.at ?? 0) <= record.meta.startedAt)
      .map((other) => ({ players: other.record.seats, view: game.view(other.state, "spectator") }));
  }

  // Before any move, so that a reload brings back this deal and not another.
  if (save.text === undefined) saver.saveRecord(record, game.status(state).over);
  wakeBots();

  return {
    snapshot: current.snapshot,
    subscribe: current.subscribe,
    store: services.store,
    screenState: save.screenState,
    keepScreenState: saver.saveScreenState,
    earlier,
    async send(move, seat) {
      const mover = seat ?? viewer;
      if (mover === "spectator") return refuse("spectator", m.spectator());
      // A move that needs no judge is played at once, before anything can close the match.
      const loading = runtime.loadJudge?.(record.rules, move);
      const judge = loading && (await loading);
      return play(mover, judge ? judge(state, move) : move);
    },
    noteHelp(kind, seat) {
      const taker = seat ?? (viewer === "spectator" ? 0 : viewer);
      const { meta, seats } = record;
      if (helpOf(meta, taker).includes(kind) || game.status(state).over) return;
      const help = [...new Set([...meta.help, kind])];
      const helpBySeat = seats.map((_, at) => [
        ...helpOf(meta, at),
        ...(at === taker ? [kind] : []),
      ]);
      record = { ...record, meta: { ...meta, help, helpBySeat } };
      saver.saveRecord(record, false);
      current.set({ ...current.snapshot(), help, helpBySeat });
    },
    saved: saver.flush,
    async settled() {
      while (botTurn !== undefined) await botTurn.done;
      await saver.flush();
    },
    close() {
      closed = true;
      botTurn?.stop.abort();
      botTurn = undefined;
      return saver.close();
    },
  };
}
