import type { GameTypes, Result } from "@pegbox/core";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/web-replay";
import type { Jobs } from "@pegbox/play";
import {
  describeSearch,
  detailsOf,
  formatMoment,
  openReplay,
  type Replay,
  replayActions,
} from "@pegbox/play/features/replays";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useEffect, useState } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { PlaybackButtons } from "../../frame/replay/PlaybackButtons.tsx";
import { NoReplay, ReplayHeader, ReplayLayout } from "../../frame/replay/ReplayLayout.tsx";
import { Stepper } from "../../frame/replay/Stepper.tsx";
import type { ReplayedGame } from "../../frame/replayedGame.ts";
import { unreadableStore } from "../../frame/useLoaded.ts";

/** Steps through the match that the address names with `?id=`. */
export function ReplayPage<T extends GameTypes, J extends Jobs>({
  game,
}: {
  game: ReplayedGame<T, J>;
}): ReactNode {
  const [replay, setReplay] = useState<Result<Replay<T>> | null>(null);
  useEffect(() => {
    const id = new URLSearchParams(location.search).get("id") ?? "";
    const opening = openReplay(browserStore, game.commentator, id, game.runner).catch(
      unreadableStore,
    );
    void opening.then(setReplay);
    return () => void opening.then((opened) => opened.ok && opened.value.close());
  }, [game]);

  if (replay?.ok === false) return <NoReplay reason={replay.error.reason} />;
  return (
    <>
      <ReplayHeader family={game.family} />
      <main>{replay && <Steps game={game} replay={replay.value} />}</main>
    </>
  );
}

function Steps<T extends GameTypes, J extends Jobs>(props: {
  game: ReplayedGame<T, J>;
  replay: Replay<T>;
}): ReactNode {
  const { game, replay } = props;
  const { step, handle, words, comment } = useObserved(replay);
  const search = describeSearch(useObserved(replay.playback));
  const { summary } = replay;
  const draw = game.words ?? String;
  const verdict = comment?.state === "done" ? comment.value : null;
  const remark = (
    <>
      {comment?.state === "failed" && comment.reason}
      {comment?.state === "thinking" && <span aria-hidden="true">{t.looking()}</span>}
      {step === 0 && t.how()}
    </>
  );
  return (
    <ReplayLayout
      about={[summary.result, ...detailsOf(summary), formatMoment(summary.playedAt)].map(say)}
      board={<game.Board handle={handle} />}
      words={draw(say(words))}
      search={search}
      comment={verdict ? { tone: verdict.tone, text: draw(say(verdict.text)) } : { text: remark }}
    >
      <Stepper step={step} length={replay.length} goTo={replay.goTo} stepBy={replay.stepBy} />
      <PlaybackButtons actions={replayActions(replay)} />
      {game.Tools && <game.Tools id={summary.id} />}
    </ReplayLayout>
  );
}
