import { ok, type Refusal, type Result } from "@pegbox/core";
import { pause } from "@pegbox/play";
import { createParser } from "eventsource-parser";
import { HEARTBEAT_MS, RENEW_EVENT, type TableSnapshot } from "../protocol.ts";
import {
  ask,
  type Call,
  isGone,
  parseJson,
  readAnswer,
  send,
  TIMEOUT_MS,
  unanswered,
} from "./request.ts";

const POLL_MS = 2000;
const RETRY_MS = { first: 250, longest: 4000 };
/** A stream this silent is opened anew, which is all that a server with a slower heartbeat needs. */
const REOPEN_MS = 2 * HEARTBEAT_MS;
/** If that brings nothing either, the connection is said to be lost. */
const LOST_MS = 3 * HEARTBEAT_MS;

export interface Listener {
  onTable(table: TableSnapshot): void;
  onLost(why: Refusal): void;
  /** The table has expired or never was, or the seat has been given up. Nothing follows. */
  onGone(why: Refusal): void;
  /** The server's clock less this device's. */
  onSkew(milliseconds: number): void;
}

export interface Follower {
  /** Starts afresh at once, by a stream or by polling. For when a device wakes or is online again. */
  restart(how: "stream" | "poll"): void;
  stop(): void;
}

/** Keeps up with a table, and keeps trying whenever it cannot. `call` is the table's GET. */
export function follow(call: Call, listener: Listener): Follower {
  let current = new AbortController();
  let lostTimer: ReturnType<typeof setTimeout> | undefined;

  function resetLostTimer(): void {
    clearTimeout(lostTimer);
    lostTimer = setTimeout(() => listener.onLost(unanswered(call.server).error), LOST_MS);
  }

  /** Resolves to how long to wait before the next, unless it broke. */
  async function stream(
    stopped: AbortSignal,
    onTable: Listener["onTable"],
  ): Promise<Result<number>> {
    const attempt = new AbortController();
    const abort = (): void => attempt.abort();
    let due = false;
    const reopen = (): void => {
      due = true;
      abort();
    };
    let watchdog = setTimeout(abort, TIMEOUT_MS);
    stopped.addEventListener("abort", abort);
    try {
      const response = await send({ ...call, path: `${call.path}/events?renew` }, attempt.signal);
      if (!response.ok) return await readAnswer(response, call.server);
      // The header is in whole seconds, so it is half a second early on average.
      listener.onSkew(Date.parse(response.headers.get("date") ?? "") + 500 - Date.now() || 0);
      const parser = createParser({
        onEvent({ event, data }) {
          if (event === RENEW_EVENT) due = true;
          else onTable(parseJson(data) as TableSnapshot);
        },
      });
      const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
        if (stopped.aborted) break;
        clearTimeout(watchdog);
        watchdog = setTimeout(reopen, REOPEN_MS);
        resetLostTimer();
        parser.feed(part.value);
      }
    } catch {
      // However it broke, the answer is to connect again.
    } finally {
      clearTimeout(watchdog);
      stopped.removeEventListener("abort", abort);
      abort();
    }
    return due ? ok(0) : unanswered(call.server);
  }

  async function poll(onTable: Listener["onTable"]): Promise<Result<number>> {
    const table = await ask<TableSnapshot>({ ...call, path: `${call.path}?here` });
    if (!table.ok) return table;
    onTable(table.value);
    return ok(POLL_MS);
  }

  async function run(how: "stream" | "poll", stopped: AbortSignal): Promise<void> {
    let wait = RETRY_MS.first;
    const onTable = (table: TableSnapshot): void => {
      if (stopped.aborted) return;
      wait = RETRY_MS.first;
      resetLostTimer();
      listener.onTable(table);
    };
    while (!stopped.aborted) {
      let ended = how === "stream" ? await stream(stopped, onTable) : await poll(onTable);
      if (how === "stream" && !ended.ok && ended.error.code === "too-many")
        ended = await poll(onTable);
      if (stopped.aborted) return;
      if (!ended.ok) {
        clearTimeout(lostTimer);
        if (isGone(ended.error)) return listener.onGone(ended.error);
        listener.onLost(ended.error);
      }
      // The jitter keeps a restarted server from getting everyone back in the same instant.
      await pause(ended.ok ? ended.value : wait * (0.5 + Math.random()), stopped);
      wait = Math.min(2 * wait, RETRY_MS.longest);
    }
  }

  function stop(): void {
    clearTimeout(lostTimer);
    current.abort();
  }

  function restart(how: "stream" | "poll"): void {
    stop();
    current = new AbortController();
    resetLostTimer();
    void run(how, current.signal);
  }

  restart("stream");
  return { restart, stop };
}
