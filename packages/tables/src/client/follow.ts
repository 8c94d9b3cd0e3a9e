import { ok, type Result, refuse } from "@pegbox/core";
import { pause } from "@pegbox/play";
import { createParser } from "eventsource-parser";
import { HEARTBEAT_MS, type TableNews } from "../protocol.ts";
import { ask, type Call, parseJson, readAnswer, send, UNREACHABLE } from "./request.ts";

const POLL_MS = 2000;
const RETRY_MS = { first: 250, longest: 4000 };
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

export interface Listener {
  onNews(news: TableNews): void;
  onLost(): void;
  /** The table has expired, or never was. Nothing follows. */
  onGone(reason: string): void;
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

  async function stream(stopped: AbortSignal, onNews: Listener["onNews"]): Promise<Result<null>> {
    const attempt = new AbortController();
    const abort = (): void => attempt.abort();
    let watchdog = setTimeout(abort, SILENCE_MS);
    stopped.addEventListener("abort", abort);
    try {
      const response = await send({ ...call, path: `${call.path}/events` }, attempt.signal);
      if (!response.ok) return await readAnswer(response, call.server);
      // The header is in whole seconds, so it is half a second early on average.
      listener.onSkew(Date.parse(response.headers.get("date") ?? "") + 500 - Date.now() || 0);
      const parser = createParser({ onEvent: ({ data }) => onNews(parseJson(data) as TableNews) });
      const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(abort, SILENCE_MS);
        parser.feed(part.value);
      }
    } catch {
      // However it broke, the answer is to connect again.
    } finally {
      clearTimeout(watchdog);
      stopped.removeEventListener("abort", abort);
      abort();
    }
    return refuse(UNREACHABLE, "The stream has ended.");
  }

  async function poll(onNews: Listener["onNews"]): Promise<Result<null>> {
    const news = await ask<TableNews>({ ...call, path: `${call.path}?here` });
    if (!news.ok) return news;
    onNews(news.value);
    return ok(null);
  }

  async function run(how: "stream" | "poll", stopped: AbortSignal): Promise<void> {
    let wait = RETRY_MS.first;
    const onNews = (news: TableNews): void => {
      wait = RETRY_MS.first;
      if (!stopped.aborted) listener.onNews(news);
    };
    while (!stopped.aborted) {
      let ended = how === "stream" ? await stream(stopped, onNews) : await poll(onNews);
      if (how === "stream" && !ended.ok && ended.error.code === "too-many")
        ended = await poll(onNews);
      if (stopped.aborted) return;
      if (!ended.ok && ["no-table", "no-token"].includes(ended.error.code)) {
        return listener.onGone(ended.error.reason);
      }
      if (!ended.ok) listener.onLost();
      // The jitter keeps a restarted server from getting everyone back in the same instant.
      await pause(ended.ok ? POLL_MS : wait * (0.5 + Math.random()), stopped);
      wait = Math.min(2 * wait, RETRY_MS.longest);
    }
  }

  function restart(how: "stream" | "poll"): void {
    current.abort();
    current = new AbortController();
    void run(how, current.signal);
  }

  restart("stream");
  return { restart, stop: () => current.abort() };
}
