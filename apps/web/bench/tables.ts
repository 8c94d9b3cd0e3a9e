// One instance under load, beside a bare route under the same. Linux only: it reads /proc.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startSite } from "../test/site.ts";
import { createLoad, type LoadedTable, playSteadily } from "./load.ts";

const TABLES = 500;
const MOVES_A_SECOND = 200;
const SECONDS = { warming: 5, measured: 30 };
const LONG_MATCH = { moves: 3000, compared: 300 };
const BARE = join(import.meta.dirname, "bare.js");

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

async function measure(script?: string): Promise<Record<string, number>> {
  const home = mkdtempSync(join(tmpdir(), "pegbox-bench-"));
  const site = await startSite(home, { script });
  const load = createLoad(site.url);
  try {
    const tables: LoadedTable[] = [];
    while (tables.length < TABLES) tables.push(await load.openTable());
    await playSteadily(tables, MOVES_A_SECOND, SECONDS.warming);
    const moves = await playSteadily(tables, MOVES_A_SECOND, SECONDS.measured);
    const times = moves.filter((time) => time !== null);
    const long: number[] = [];
    const table = await load.openTable();
    while (long.length < LONG_MATCH.moves) long.push(await table.move());
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${site.pid}/status`, "utf8"))?.[1];
    const round = (value: number): number => Number(value.toFixed(1));
    return {
      lost: moves.length - times.length,
      "p50 ms": round(quantile(times, 0.5)),
      "p99 ms": round(quantile(times, 0.99)),
      "peak MB": Math.round(Number(peak) / 1024),
      "early move ms": round(quantile(long.slice(0, LONG_MATCH.compared), 0.5)),
      "late move ms": round(quantile(long.slice(-LONG_MATCH.compared), 0.5)),
    };
  } finally {
    load.close();
    await site.stop("SIGKILL");
    rmSync(home, { recursive: true, force: true });
  }
}

const bare = await measure(BARE);
const pegbox = await measure();
console.log(`${TABLES} tables, ${4 * TABLES} streams, ${MOVES_A_SECOND} moves a second`);
console.table({ bare, pegbox });
console.log(`p99 ratio: ${((pegbox["p99 ms"] ?? 0) / (bare["p99 ms"] ?? 1)).toFixed(2)}`);
