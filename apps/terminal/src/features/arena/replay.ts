import { readFile, stat } from "node:fs/promises";
import { parseRecord, replay as playThrough, unwrap } from "@pegbox/core";
import { m } from "@pegbox/messages/arena";
import { collectionsOf, createMemoryStore } from "@pegbox/play";
import { isFamily } from "@pegbox/play/catalogue";
import { reject } from "../../frame/exit.ts";
import { causeOf } from "../../frame/files.ts";
import type { GlobalFlags } from "../../frame/flags.ts";
import type { Games } from "../../frame/game.ts";
import type { Activity } from "../../frame/plugins.ts";
import { replay } from "../history/records.ts";

const LARGEST_BYTES = 64_000_000;

/** Replays a record from a store of its own, so that the player's history never holds it. */
export async function replayFile(
  games: Games,
  path: string,
  flags: GlobalFlags,
): Promise<Activity> {
  const text = await readText(path);
  const name = gameIn(text);
  if (!isFamily(name)) reject(m.notRecord({ path }));
  const { game } = await (await games[name]()).entry.loadArenaGame();
  const record = unwrap(parseRecord(game, text));
  const { over } = game.status(unwrap(playThrough(game, record)));
  const store = createMemoryStore();
  await store.write(collectionsOf(game.name)[over ? "finished" : "open"], record.id, text);
  const activity = replay(record.id, flags);
  return {
    inLines: (app, io) => activity.inLines({ ...app, store }, io),
    onScreen: (app) => activity.onScreen({ ...app, store }),
  };
}

async function readText(path: string): Promise<string> {
  const unreadable = (error: unknown): never =>
    reject(m.unreadable({ path, cause: causeOf(error) }));
  const found = await stat(path).catch(unreadable);
  if (!found.isFile() || found.size > LARGEST_BYTES) reject(m.notRecord({ path }));
  // Trimming takes a byte order mark too.
  return (await readFile(path, "utf8").catch(unreadable)).trim();
}

function gameIn(text: string): unknown {
  try {
    return JSON.parse(text).game;
  } catch {
    return undefined;
  }
}
