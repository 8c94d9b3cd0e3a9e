// What an ordinary table waits for, while other tables ask for all the work that the limits allow.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { SeatGrant, TableSnapshot } from "@pegbox/tables/client";
import { startSite } from "../test/site.ts";

const SAMPLES = Number(process.argv[2] ?? 9);
const HUGE_RACE = { game: "minesweeper", name: "load", rules: { size: 50, mines: 1000 } };
const HUGE_CODES = { pegs: 10, colours: 10, repeats: true, turns: 99, games: 20 };
/** A bot waits this long before a guess so that people can follow, which is not counted. */
const PACE_MS = 700;
const GUESSES = 2;
const LOOK_MS = 5;

const home = mkdtempSync(join(tmpdir(), "pegbox-bench-"));
let site = await startSite(home);

function send(
  path: string,
  body?: object,
  token?: string,
  signal?: AbortSignal,
): Promise<Response> {
  return fetch(`${site.url}/api/tables${path}`, {
    method: body ? "POST" : "GET",
    headers: token === undefined ? {} : { authorization: `Bearer ${token}` },
    body: body ? JSON.stringify(body) : null,
    signal: signal ?? null,
  });
}

async function ask<Value>(path: string, body?: object, token?: string): Promise<Value> {
  const response = await send(path, body, token);
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as Value;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function againstBot(rules: object): Promise<SeatGrant> {
  const host = await ask<SeatGrant>("", { game: "mastermind", name: "host", rules });
  await ask(`/${host.id}/bots`, {}, host.token);
  return host;
}

/** The mean time of a bot's first guesses at a code. */
async function botTime(rules: object, code: string, guesses: number): Promise<number> {
  const { id, token } = await againstBot(rules);
  await ask(`/${id}/moves`, { after: 0, move: { type: "set", code } }, token);
  const took = await timed(async () => {
    await sleep(guesses * PACE_MS);
    for (
      let table = await ask<TableSnapshot>(`/${id}`);
      table.moves <= guesses && !table.status?.over;
    ) {
      await sleep(LOOK_MS);
      table = await ask<TableSnapshot>(`/${id}`);
    }
  });
  await ask(`/${id}/close`, {}, token);
  return took / guesses - PACE_MS;
}

/** Medians. `load` is called before each sample, so that a short load is there for them all. */
async function ordinary(load: () => Promise<void> = async () => {}): Promise<Times> {
  const expert = { game: "minesweeper", name: "host", rules: "expert" };
  const [setUps, bots]: [number[], number[]] = [[], []];
  while (bots.length < SAMPLES) {
    await load();
    setUps.push(await timed(() => ask("", expert)));
    bots.push(await botTime({}, "MCWP", GUESSES));
  }
  const median = (times: number[]): number =>
    Math.round(times.sort((a, b) => a - b)[SAMPLES >> 1] ?? Number.NaN);
  const worst = Math.round(Math.max(...setUps, ...bots));
  return { "set-up ms": median(setUps), "bot ms": median(bots), "worst ms": worst };
}

type Times = Record<"set-up ms" | "bot ms" | "worst ms", number>;

/** Twelve callers ask for a huge race, and hang up after this long. */
function hugeRaces(timeoutMs: number): () => Promise<void> {
  return async () => {
    for (let count = 0; count < 12; count++) {
      send("", HUGE_RACE, undefined, AbortSignal.timeout(timeoutMs)).catch(() => {});
    }
    await sleep(200);
  };
}

try {
  await ordinary();
  const idle = await ordinary();
  const jobs = {
    race: await timed(() => send("", HUGE_RACE)),
    guess: await botTime(HUGE_CODES, "RGBYPWCMOT", 4),
  };
  const rows: Record<string, object> = { idle };

  async function measure(name: string, job: number, load?: () => Promise<void>): Promise<void> {
    const times = await ordinary(load);
    const share = (key: keyof Times): number => times[key] / (3 * idle[key] + job);
    const most = Math.max(share("set-up ms"), share("bot ms"), share("worst ms"));
    rows[name] = { ...times, "one job ms": Math.round(job), "of the bound": +most.toFixed(2) };
  }

  await measure("12 races, callers gone", jobs.race, hugeRaces(150));
  await measure("12 races, callers waiting", jobs.race, hugeRaces(2000));
  for (let count = 0; count < 20; count++) {
    const { id, token } = await againstBot(HUGE_CODES);
    await ask(`/${id}/stand-in`, { seat: 0, on: true }, token);
  }
  await sleep(3000);
  await measure("20 unattended tables", jobs.guess);
  await site.stop("SIGKILL");
  site = await startSite(home);
  await sleep(3000);
  await measure("the same, restarted", jobs.guess);
  await measure("both loads", Math.min(jobs.race, jobs.guess), hugeRaces(2000));
  console.log(
    `Medians of ${SAMPLES}. The bound is 3 times the idle time, plus one job of the load's.`,
  );
  console.table(rows);
} finally {
  await site.stop("SIGKILL");
  rmSync(home, { recursive: true, force: true });
}
