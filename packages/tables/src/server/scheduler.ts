import { deriveSeed, ok, type Seat } from "@pegbox/core";
import { pause } from "@pegbox/play";
import type { TableEvent } from "./entry.ts";
import type { LiveTable, Services } from "./liveTable.ts";
import { nextScheduledMove, type ScheduledMove, scheduledMovesAt } from "./scheduledMove.ts";
import { movesSeenBy, type Table } from "./table.ts";

const RETRY_MS = { first: 1000, longest: 5 * 60_000 };

/**
 * Makes a table's bots and clock move when they are due, until the returned function is called.
 * Every instance that has the table may work out a move. Only one can store it.
 */
export function runScheduler(live: LiveTable, { pool, uptime, limits, log }: Services): () => void {
  let timer: NodeJS.Timeout | undefined;
  let current: { isDue(table: Table): boolean; readonly drop: AbortController } | undefined;
  let retry = { wait: RETRY_MS.first, at: 0 };
  let stopped = false;

  function plan(): void {
    clearTimeout(timer);
    const { table, resumedAt } = live.snapshot();
    if (current !== undefined && (stopped || !current.isDue(table))) current.drop.abort();
    const scheduledMove =
      stopped || current !== undefined ? undefined : nextScheduledMove(table, resumedAt);
    if (scheduledMove === undefined) return;
    const at = scheduledMove.by === "bot" ? Math.max(scheduledMove.at, retry.at) : scheduledMove.at;
    timer = setTimeout(() => void perform(scheduledMove), at - Date.now());
  }

  async function perform(scheduledMove: ScheduledMove): Promise<void> {
    const { seat, by } = scheduledMove;
    const { table } = live.snapshot();
    const drop = new AbortController();
    const isDue = (now: Table): boolean =>
      movesSeenBy(now, seat) === movesSeenBy(table, seat) &&
      scheduledMovesAt(now, uptime.snapshot()).some(
        (due) => due.seat === seat && due.by === by && due.at <= Date.now(),
      );
    current = { isDue, drop };
    try {
      const event = await choose(scheduledMove, table, drop.signal);
      if (by === "clock") {
        // The player's own move may be ahead in the queue, about to fail for a locked database.
        await live.catchUp();
        await uptime.confirm();
      }
      await live.change((now) => ok(isDue(now) ? event : null));
    } catch (error) {
      if (!drop.signal.aborted) {
        log.error({ err: error, game: table.config.game }, "a move that was due failed");
        await pause(RETRY_MS.first, drop.signal);
      }
    }
    current = undefined;
    plan();
  }

  async function choose(
    { seat, by }: ScheduledMove,
    table: Table,
    signal: AbortSignal,
  ): Promise<TableEvent> {
    // Play can never go on from here.
    if (table.version >= limits.entriesPerTable) return { type: "close", seat };
    const { hosted, state } = table;
    const move =
      by === "clock"
        ? hosted.turns?.timeOut(hosted.runtime.game.view(state, seat))
        : await botMove(table, seat, signal);
    return { type: "move", seat, move, by };
  }

  async function botMove(table: Table, seat: Seat, signal: AbortSignal): Promise<unknown> {
    const { hosted, config } = table;
    const turn = {
      view: hosted.runtime.game.view(table.state, seat),
      bot: table.seats[seat]?.bot ?? hosted.bot,
      seed: deriveSeed(config.setup.seed, "bot", seat, movesSeenBy(table, seat)),
      signal,
      earlier: async () => [],
    };
    const lane = hosted.isSlow(config.rules) ? "slowBots" : "bots";
    const isWatched = (): boolean => live.snapshot().present.size > 0;
    try {
      const move = await pool.run({ game: config.game, lane, signal, isWatched }, (runner) =>
        hosted.runtime.botMove(turn, runner),
      );
      retry = { wait: RETRY_MS.first, at: 0 };
      return move;
    } catch (error) {
      // A bot that fails is likely to fail again, and must not keep a worker from other tables.
      if (!signal.aborted) {
        retry = { wait: Math.min(2 * retry.wait, RETRY_MS.longest), at: Date.now() + retry.wait };
      }
      throw error;
    }
  }

  const unsubscribe = live.subscribe(plan);
  plan();
  return () => {
    stopped = true;
    unsubscribe();
    plan();
  };
}
