import { ok, type Result } from "@pegbox/core";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import { t } from "@pegbox/messages/minesweeper-drop";
import { reasonOf, type Save } from "@pegbox/play";
import { matchOn } from "@pegbox/play/games/minesweeper";
import { analysisPath } from "@pegbox/play/games/minesweeper/analysis/link";
import { keepReplayFile, LONGEST_FILE, parseFile } from "@pegbox/play/games/minesweeper/boardFile";
import { browserStore } from "../../../frame/browserStore.ts";
import { pagePath } from "../../../frame/language.ts";

/** The warning says why a replay's board is played, and the replay not reviewed. */
export type PlayBoard = (save: Save<Minesweeper>, warning?: string) => void;

/** Plays a board, or leaves for a replay's review or a position's analysis. Gives why not, or null. */
export async function openFile(file: Blob, play: PlayBoard): Promise<string | null> {
  try {
    // One byte past the limit is enough to be refused.
    const bytes = new Uint8Array(await file.slice(0, LONGEST_FILE + 1).arrayBuffer());
    const opened = await open(bytes, play);
    return opened.ok ? null : opened.error.reason;
  } catch (error) {
    return t.unreadable({ why: reasonOf(error) });
  }
}

async function open(bytes: Uint8Array, play: PlayBoard): Promise<Result<void>> {
  const contents = parseFile(bytes);
  if (!contents.ok) return contents;
  const { value } = contents;
  if (value.kind === "position") return leaveFor(analysisPath(value.text));
  const replay = value.kind === "replay" ? value.replay : null;
  if (replay?.ok) {
    const key = await keepReplayFile(browserStore, bytes);
    return key.ok ? leaveFor(`/minesweeper/replay?file=${key.value}`) : key;
  }
  const save = matchOn(value.layout);
  return save.ok ? ok(play(save.value, replay?.error.reason)) : save;
}

function leaveFor(path: string): Result<void> {
  return ok(location.assign(pagePath(path)));
}
