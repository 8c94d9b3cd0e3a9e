import type { GameTypes, Result } from "@pegbox/core";
import { say } from "@pegbox/messages";
import { t as web } from "@pegbox/messages/web";
import { t } from "@pegbox/messages/web-replay";
import type { Jobs } from "@pegbox/play";
import { gameTitle } from "@pegbox/play/catalogue";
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
import { DeadEnd } from "../../frame/DeadEnd.tsx";
import { Header } from "../../frame/Header.tsx";
import type { ReplayedGame } from "../../frame/replayedGame.ts";
import { unreadableStore } from "../../frame/useLoaded.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Sentence } from "../../ui/Sentence.tsx";
import { SiteLink } from "../../ui/SiteLink.tsx";
import { PlaybackButtons } from "./PlaybackButtons.tsx";
import styles from "./Replay.module.css";
import { Stepper } from "./Stepper.tsx";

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

  if (replay?.ok === false) {
    return (
      <DeadEnd title={t.noSuchGame()}>
        {replay.error.reason}{" "}
        <Sentence
          words={t.keptElsewhere}
          parts={{ link: <SiteLink href="/history">{t.seeYours()}</SiteLink> }}
        />
      </DeadEnd>
    );
  }
  return (
    <>
      <Header title={t.title({ game: gameTitle(game.family) })}>
        <LinkButton href="/history">{web.yourGames()}</LinkButton>
      </Header>
      <main className={styles.replay}>{replay && <Steps game={game} replay={replay.value} />}</main>
    </>
  );
}

const TONE_ICONS = { good: "tick", neutral: "minus", poor: "cross" } as const;

function Steps<T extends GameTypes, J extends Jobs>(props: {
  game: ReplayedGame<T, J>;
  replay: Replay<T>;
}): ReactNode {
  const { game, replay } = props;
  const { step, handle, words, comment } = useObserved(replay);
  const search = describeSearch(useObserved(replay.playback));
  const { summary } = replay;
  const draw = game.words ?? String;
  const facts = [summary.result, ...detailsOf(summary), formatMoment(summary.playedAt)];
  const verdict = comment?.state === "done" ? comment.value : null;
  return (
    <>
      <p className={styles.about}>{facts.map(say).join(" · ")}</p>
      <div className={styles.board}>
        <game.Board handle={handle} />
      </div>
      <div className={styles.panel}>
        <div className={styles.said} role="status" aria-atomic="false" aria-label={t.move()}>
          <p aria-atomic="true">{draw(say(words))}</p>
          {search && <p className={styles.search}>{search}</p>}
          <p aria-atomic="true" data-tone={verdict?.tone}>
            {verdict && (
              <>
                <Icon name={TONE_ICONS[verdict.tone]} /> {draw(say(verdict.text))}
              </>
            )}
            {comment?.state === "failed" && comment.reason}
            {comment?.state === "thinking" && <span aria-hidden="true">{t.looking()}</span>}
            {step === 0 && t.how()}
          </p>
        </div>
        <Stepper step={step} length={replay.length} goTo={replay.goTo} stepBy={replay.stepBy} />
        <PlaybackButtons actions={replayActions(replay)} />
        {game.Tools && <game.Tools id={summary.id} />}
      </div>
    </>
  );
}
