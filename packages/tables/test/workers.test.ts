import { createJobRunner, serveJob } from "@pegbox/play";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { set } from "./support/api.ts";
import { backendOf, DATABASES, newDatabase, openServer, tableJobs } from "./support/servers.ts";

const HUGE_RACE = { game: "minesweeper", name: "host", rules: { size: 50, mines: 1000 } };
const HUGE_CODES = { pegs: 10, colours: 10, repeats: true };

/** A server on which a huge board's set-up or guess lasts until the test ends it. */
async function withStuckJobs(limits = {}) {
  const stuck = [];
  const newRunner = () =>
    createJobRunner((reply) => ({
      post(request) {
        const { rules, view } = request.input;
        const huge = rules?.width === 50 || (view?.rules.pegs === 10 && view.round.phase !== "set");
        if (huge) stuck.push({ rules: view?.rules, reply, ended: false });
        else queueMicrotask(() => serveJob(tableJobs, request, reply));
      },
      terminate() {
        for (const job of stuck) job.ended ||= job.reply === reply;
      },
    }));
  const api = await openServer(undefined, limits, newRunner);

  async function againstBot(rules = {}) {
    const [host] = await api.table({ rules }, 1);
    await api.post(host, "bots");
    await api.move(host, 0, set(rules.pegs ? "RGBYPWCMOT" : "MCWP"));
    return host;
  }
  return { api, stuck, againstBot };
}

describe("slow work", () => {
  it("holds up no ordinary table's set-up or bot", async () => {
    const { api, stuck, againstBot } = await withStuckJobs();
    for (let count = 0; count < 12; count++)
      void api.call("", undefined, HUGE_RACE).catch(() => {});
    for (let count = 0; count < 20; count++) await againstBot(HUGE_CODES);
    await expect.poll(() => stuck.length).toBe(2);
    const [racer] = await api.table({ game: "minesweeper", rules: "expert" }, 1);
    expect(racer.seat).toBe(0);
    const host = await againstBot();
    await expect.poll(async () => (await api.look(host)).moves).toBeGreaterThan(1);
    stuck.find(({ rules }) => !rules).reply({ type: "failed", reason: "The test is over" });
  });

  it("is refused as busy when it cannot start, and dropped when its caller goes", async () => {
    const { api, stuck } = await withStuckJobs({ setUpWaitSeconds: 0.1 });
    const caller = new AbortController();
    const request = { method: "POST", body: JSON.stringify(HUGE_RACE), signal: caller.signal };
    void fetch(`${api.url}/api/tables`, request).catch(() => {});
    await expect.poll(() => stuck.length).toBe(1);
    const refused = await api.call("", undefined, HUGE_RACE);
    expect(refused).toMatchObject({ status: 503, body: { code: "busy" } });
    expect(refused.headers.get("retry-after")).toBe("5");
    caller.abort();
    await expect.poll(() => stuck).toMatchObject([{ ended: true }]);
  });

  it("goes first to a table where someone waits, and is dropped when that is closed", async () => {
    const { api, stuck, againstBot } = await withStuckJobs();
    const first = await againstBot({ ...HUGE_CODES, turns: 1 });
    await againstBot({ ...HUGE_CODES, turns: 2 });
    await api.listen(await againstBot({ ...HUGE_CODES, turns: 3 }));
    // Once this later bot has moved, the three before it have all asked for a worker.
    const ordinary = await againstBot();
    await expect.poll(async () => (await api.look(ordinary)).moves).toBeGreaterThan(1);
    await api.post(first, "close");
    await expect
      .poll(() => stuck)
      .toMatchObject([
        { rules: { turns: 1 }, ended: true },
        { rules: { turns: 3 }, ended: false },
      ]);
  });

  it("is stopped if it hangs: a set-up is refused, and a bot is asked again", async () => {
    const { api, stuck, againstBot } = await withStuckJobs();
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const started = (count) => expect.poll(() => stuck.length).toBe(count);
    const hosting = api.call("", undefined, HUGE_RACE);
    await againstBot(HUGE_CODES);
    await started(2);
    vi.advanceTimersByTime(5 * 60_000);
    expect((await hosting).body.error).toMatch(/No board was made.*no progress for 5 minutes/);
    await started(3);
    expect(stuck.map(({ ended }) => ended)).toEqual([true, true, false]);
  });

  it("is tried again if its worker fails", async () => {
    const { stuck, againstBot } = await withStuckJobs();
    await againstBot(HUGE_CODES);
    await expect.poll(() => stuck.length).toBe(1);
    stuck[0].reply({ type: "failed", reason: "Out of memory" });
    await expect.poll(() => stuck.length).toBe(2);
  });
});

it.each(DATABASES)("closes a table whose log is full when a bot is due, on %s", async (kind) => {
  const api = await openServer(await newDatabase(kind), { entriesPerTable: 3 });
  const [host] = await api.table({}, 1);
  await api.post(host, "bots");
  await api.move(host, 0, set("MCWP"));
  await expect.poll(() => api.look(host)).toMatchObject({ closed: true, moves: 1 });
  const tables = (await backendOf(api.database)).database.selectFrom("tables");
  expect(await tables.select("due_at").execute()).toEqual([{ due_at: null }]);
  expect(api.log.join()).not.toContain("failed");
});
