import { expect, it } from "vitest";
import { createInlineRunner, createJobRunner } from "./jobRunner.ts";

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
