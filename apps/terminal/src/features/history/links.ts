import { type GameTypes, ok, type Result } from "@pegbox/core";
import type { Save } from "@pegbox/play";
import {
  challengeUrl,
  formatChallenge,
  noteOwnLink,
  openChallenge,
  parseChallengeLink,
} from "@pegbox/play/features/challenges";
import { parseServer } from "@pegbox/tables/client";
import type { AppServices } from "../../frame/app.ts";
import type { GlobalFlags } from "../../frame/flags.ts";
import { loadPuzzleGame, type PuzzleName } from "./games.ts";
import type { PuzzleGame } from "./historyGame.ts";

const USUAL_SERVER = "127.0.0.1:3000";

export interface Accepted {
  readonly game: PuzzleGame;
  readonly save: Save<GameTypes>;
}

export async function accept({ store }: AppServices, text: string): Promise<Result<Accepted>> {
  const link = parseChallengeLink(text);
  if (!link.ok) return link;
  const game = await loadPuzzleGame(link.value.game);
  const save = await openChallenge(store, game.codec, link.value);
  return save.ok ? ok({ game, save: save.value }) : save;
}

export interface LinkFlags extends GlobalFlags {
  readonly server?: string;
}

/** Without flags, it goes by the rules that were last chosen. */
export async function makeLink(
  app: AppServices,
  name: PuzzleName,
  words: string,
  flags: LinkFlags | null,
): Promise<Result<string>> {
  const server = parseServer(flags?.server ?? USUAL_SERVER);
  if (!server.ok) return server;
  const game = await loadPuzzleGame(name);
  const puzzle = await game.puzzleOf(app, words, flags);
  const fragment = puzzle.ok ? formatChallenge(game.codec, puzzle.value, app.nextSeed()) : puzzle;
  if (!fragment.ok) return fragment;
  await noteOwnLink(app.store, fragment.value);
  return ok(challengeUrl(server.value, fragment.value));
}
