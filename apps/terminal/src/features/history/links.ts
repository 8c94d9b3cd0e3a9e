import { type GameTypes, ok, type Result } from "@pegbox/core";
import type { Save } from "@pegbox/play";
import type { ContestFamily } from "@pegbox/play/catalogue";
import {
  challengeUrl,
  formatChallenge,
  noteOwnLink,
  openChallenge,
  parseChallengeLink,
} from "@pegbox/play/features/challenges";
import { parseServer } from "@pegbox/tables/client";
import type { GlobalFlags } from "../../frame/flags.ts";
import type { ContestGame } from "../../frame/historyGame.ts";
import type { App } from "../../frame/plugins.ts";
import { loadContestGame } from "./contestGame.ts";

const USUAL_SERVER = "127.0.0.1:3000";

export interface Accepted {
  readonly game: ContestGame;
  readonly save: Save<GameTypes>;
}

export async function accept(app: App, text: string): Promise<Result<Accepted>> {
  const link = parseChallengeLink(text);
  if (!link.ok) return link;
  const game = await loadContestGame(app, link.value.game);
  const save = await openChallenge(app.store, game.codec, link.value);
  return save.ok ? ok({ game, save: save.value }) : save;
}

export interface LinkFlags extends GlobalFlags {
  readonly server?: string;
}

/** Without flags, it goes by the rules that were last chosen. */
export async function makeLink(
  app: App,
  name: ContestFamily,
  words: string,
  flags: LinkFlags | null,
): Promise<Result<string>> {
  const server = parseServer(flags?.server ?? USUAL_SERVER);
  if (!server.ok) return server;
  const game = await loadContestGame(app, name);
  const contest = await game.contestOf(app, words, flags);
  const fragment = contest.ok
    ? formatChallenge(game.codec, contest.value, app.nextSeed())
    : contest;
  if (!fragment.ok) return fragment;
  await noteOwnLink(app.store, fragment.value);
  return ok(challengeUrl(server.value, fragment.value));
}
