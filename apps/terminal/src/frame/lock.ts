import { randomUUID } from "node:crypto";
import { readdir, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** A lock is held for one write. One this old is abandoned, even if its process id is in use. */
const ABANDONED_MS = 10_000;
const LONGEST_BACK_OFF_MS = 200;

/**
 * Does some work while no other process works on the same file.
 *
 * Each process leaves a claim of its own beside the file and then looks for rivals, so of two
 * that come together at least one sees the other, and steps back. No name is ever used twice,
 * which is what makes it safe to sweep away a killed process's claim at once.
 */
export async function withLock<Value>(file: string, work: () => Promise<Value>): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    const claim = `${file}.lock.${process.pid}.${randomUUID()}`;
    await writeFile(claim, "");
    try {
      if (!(await hasRival(file, claim))) return await work();
    } finally {
      await rm(claim, { force: true });
    }
    await sleep(Math.random() * Math.min(2 ** attempt, LONGEST_BACK_OFF_MS));
  }
}

async function hasRival(file: string, own: string): Promise<boolean> {
  const prefix = `${basename(file)}.lock.`;
  for (const name of await readdir(dirname(file))) {
    if (!name.startsWith(prefix) || name === basename(own)) continue;
    const claim = join(dirname(file), name);
    const stats = await unlessMissing(stat(claim));
    const fresh = stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < ABANDONED_MS;
    if (fresh && isRunning(Number.parseInt(name.slice(prefix.length), 10))) return true;
    await rm(claim, { force: true });
  }
  return false;
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

export function unlessMissing<Value>(access: Promise<Value>): Promise<Value | undefined> {
  return access.catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
    return undefined;
  });
}
