import { type GameTypes, ok, type Result } from "@pegbox/core";
import type { Save } from "@pegbox/play";
import {
  challengeUrl,
  formatChallenge,
  noteOwnLink,
  openChallenge,
  parseChallengeLink,
} from "@pegbox/play/journal/challenge";
import { parseServer } from "@pegbox/tables/client";
import type { GlobalFlags } from "../frame/flags.ts";
import type { House } from "../frame/house.ts";
import { loadPuzzleGame, type PuzzleName } from "./games.ts";
import type { PuzzleGame } from "./journalGame.ts";

const USUAL_SERVER = "127.0.0.1:3000";

export interface Accepted {
  readonly game: PuzzleGame;
  readonly save: Save<GameTypes>;
}

export async function accept({ store }: House, text: string): Promise<Result<Accepted>> {
  const link = parseChallengeLink(text);
  if (!link.ok) return link;
  const game = await loadPuzzleGame(link.value.game);
  const save = await openChallenge(store, game.challenger, link.value);
  return save.ok ? ok({ game, save: save.value }) : save;
}

export interface LinkFlags extends GlobalFlags {
  readonly server?: string;
}

/** Without flags, it goes by the rules that were last chosen. */
export async function makeLink(
  house: House,
  name: PuzzleName,
  words: string,
  flags: LinkFlags | null,
): Promise<Result<string>> {
  const server = parseServer(flags?.server ?? USUAL_SERVER);
  if (!server.ok) return server;
  const game = await loadPuzzleGame(name);
  const puzzle = await game.puzzleOf(house, words, flags);
  const fragment = puzzle.ok
    ? formatChallenge(game.challenger, puzzle.value, house.nextSeed())
    : puzzle;
  if (!fragment.ok) return fragment;
  await noteOwnLink(house.store, fragment.value);
  return ok(challengeUrl(server.value, fragment.value));
}
