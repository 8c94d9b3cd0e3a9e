import { Worker } from "node:worker_threads";
import { RefusalError, refuse, unwrap } from "@pegbox/core";
import { m } from "@pegbox/messages/match";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createInlineRunner, createJobRunner } from "./jobRunner.ts";
import { failedJob } from "./latestJob.ts";
import { threadRunner } from "./threads.ts";

it("passes on progress, results and failures", async () => {
  const runner = createInlineRunner({
    double(input, onProgress) {
      onProgress(0.5);
      return input * 2;
    },
    fail() {
      throw new Error("no luck");
    },
  });
  const seen = [];
  await expect(runner.run("fail", null)).rejects.toThrow("no luck");
  expect(await runner.run("double", 21, { onProgress: (at) => seen.push(at) })).toBe(42);
  expect(seen).toEqual([0.5]);
});

it("ends a busy worker to cancel its job, and gives the next job a new one", async () => {
  const workers = [];
  const runner = createJobRunner((reply) => {
    const worker = { reply, jobs: [], ended: false };
    workers.push(worker);
    return {
      post: ({ job }) => worker.jobs.push(job),
      terminate: () => Object.assign(worker, { ended: true }),
    };
  });
  const stop = new AbortController();
  const slow = runner.run("slow", null, { signal: stop.signal });
  const next = runner.run("next", null);
  stop.abort();
  await expect(slow).rejects.toThrow("Cancelled");
  workers[0].reply({ type: "done", value: "too late" });
  workers[1].reply({ type: "done", value: "right" });
  expect(await next).toBe("right");
  expect(workers).toMatchObject([
    { jobs: ["slow"], ended: true },
    { jobs: ["next"], ended: false },
  ]);
});

it("passes on a refusal's message, or only its words where this thread lacks the area", async () => {
  const runner = createInlineRunner({
    known: () => unwrap(refuse("closed", m.closed())),
    foreign() {
      throw new RefusalError({ code: "odd", reason: "Odd.", message: { code: "elsewhere.odd" } });
    },
  });
  expect((await runner.run("known", null).catch(failedJob)).message).toEqual(m.closed());
  expect((await runner.run("foreign", null).catch(failedJob)).message.params.text).toBe("Odd.");
});

it("fails a job whose thread cannot be started", async () => {
  const runner = threadRunner(() => new Worker("not a path"));
  await expect(runner.run("any", null)).rejects.toThrow(/path/);
});

describe("a job that hangs", () => {
  const MINUTE = 60_000;

  function withFakeClock(runner) {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => {
      runner.close();
      vi.useRealTimers();
    });
    return runner;
  }

  it("is stopped with a message, and the next job gets a new thread", async () => {
    const source = `
      const { parentPort } = require("node:worker_threads");
      parentPort.on("message", ({ job }) => {
        parentPort.postMessage({ type: "progress", fraction: 0 });
        while (job === "spin");
        parentPort.postMessage({ type: "done", value: 42 });
      });`;
    const exits = [];
    const runner = withFakeClock(
      threadRunner(() => {
        const worker = new Worker(source, { eval: true });
        exits.push(new Promise((resolve) => worker.on("exit", resolve)));
        return worker;
      }),
    );
    let hung = null;
    await new Promise((onProgress) => {
      hung = runner.run("spin", null, { onProgress }).catch(failedJob);
    });
    const next = runner.run("answer", null);
    vi.advanceTimersByTime(5 * MINUTE);
    expect(await hung).toMatchObject({
      reason: "The work made no progress for 5 minutes, and was stopped",
      message: { code: "jobs.stalled" },
    });
    expect([await exits[0], await next, exits.length]).toEqual([1, 42, 2]);
  });

  it("is not one that reports progress, or that waits its turn", async () => {
    let reply = null;
    const runner = withFakeClock(
      createJobRunner((onReply) => {
        reply = onReply;
        return { post() {}, terminate() {} };
      }),
    );
    const jobs = Promise.all([runner.run("long", null), runner.run("next", null)]);
    for (let step = 0; step < 30; step++) {
      vi.advanceTimersByTime(4 * MINUTE);
      reply({ type: "progress", fraction: step / 30 });
    }
    for (const value of [1, 2]) {
      vi.advanceTimersByTime(4 * MINUTE);
      reply({ type: "done", value });
    }
    expect(await jobs).toEqual([1, 2]);
    expect(vi.getTimerCount()).toBe(0);
  });
});
