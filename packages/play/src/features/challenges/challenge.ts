import { type GameTypes, ok, type Result, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/challenges";
import { gameTitle } from "../../catalogue/index.ts";
import { collectionsOf } from "../../frame/collections.ts";
import { freshSeed } from "../../frame/fresh.ts";
import { challengeKey } from "../../frame/history/attempts.ts";
import type { ChallengeCodec } from "../../frame/history/contests.ts";
import { reopen, STAGES } from "../../frame/history/findSave.ts";
import type { Save } from "../../frame/saves.ts";
import type { Store } from "../../frame/store.ts";
import { asAttempt, OWN_LINK, spoil } from "../history/spoiled.ts";
import { type ChallengeLink, parseChallengeLink, seal } from "./link.ts";

/** The part of a link after its `#`, for `challengeUrl`. Refuses a contest that cannot be played. */
export function formatChallenge<T extends GameTypes, Contest>(
  codec: ChallengeCodec<T, Contest>,
  contest: Contest,
  seed: string = freshSeed(),
): Result<string> {
  const contents = codec.pack(contest);
  return contents.ok ? ok(seal(codec.name, contents.value, seed)) : contents;
}

/** Remembers that a link was made here, so that playing it here counts as help. It never rejects. */
export async function noteOwnLink(store: Store, text: string): Promise<void> {
  const link = parseChallengeLink(text);
  if (!link.ok) return;
  await spoil(store, link.value.game, challengeKey(link.value.check), OWN_LINK).catch(() => {});
}

/** Takes a whole link or the part after its `#`. `parseChallengeLink` tells whose game it is. */
export function parseChallenge<T extends GameTypes, Contest>(
  codec: ChallengeCodec<T, Contest>,
  text: string,
): Result<Contest> {
  const link = parseChallengeLink(text);
  return link.ok ? contestIn(codec, link.value) : link;
}

/** The link's match, for `runMatch`: new, as it was left, or finished if it has been played. */
export async function openChallenge<T extends GameTypes, Contest>(
  store: Store,
  codec: ChallengeCodec<T, Contest>,
  link: ChallengeLink,
): Promise<Result<Save<T>>> {
  const contest = contestIn(codec, link);
  if (!contest.ok) return contest;
  const prefix = challengeKey(link.check);
  for (const stage of STAGES) {
    const entries = await store.list(collectionsOf(codec.name)[stage]).catch(() => []);
    const earlier = entries.find(({ key }) => key.startsWith(prefix));
    const save = earlier && (await reopen(store, codec.game, earlier.key));
    if (save) return ok(save);
  }
  const started = codec.start(contest.value);
  if (!started.ok) return started;
  return ok(await asAttempt(store, started.value, prefix, { challenge: true }));
}

function contestIn<T extends GameTypes, Contest>(
  { name, unpack }: ChallengeCodec<T, Contest>,
  { game, contents }: ChallengeLink,
): Result<Contest> {
  return game === name
    ? unpack(contents)
    : refuse("other-game", m.otherGame({ found: gameTitle(game), wanted: gameTitle(name) }));
}
