import type { Result } from "@pegbox/core";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/minesweeper-review";
import { t as web } from "@pegbox/messages/web-replay";
import {
  createReviewScreen,
  describeSearch,
  keepPractice,
  playbackActions,
  practiceFrom,
  type ReviewScreen,
  type Subject,
  savedSubject,
  verdictOf,
} from "@pegbox/play/games/minesweeper/review";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { browserStore } from "../../../frame/browserStore.ts";
import { pagePath } from "../../../frame/language.ts";
import { PlaybackButtons } from "../../../frame/replay/PlaybackButtons.tsx";
import { NoReplay, ReplayHeader, ReplayLayout } from "../../../frame/replay/ReplayLayout.tsx";
import { Stepper } from "../../../frame/replay/Stepper.tsx";
import { useKeys } from "../../../frame/useKeys.ts";
import { unreadableStore } from "../../../frame/useLoaded.ts";
import { useScreen } from "../../../frame/useScreen.ts";
import { Warning } from "../../../frame/Warning.tsx";
import { Board } from "../board/Board.tsx";
import { ReviewDrop } from "../files/ReviewDrop.tsx";
import { exportAction, keptSubject } from "../files/reviewing.ts";
import { runner } from "../jobRunner.ts";
import styles from "./Review.module.css";
import { ReviewCard } from "./ReviewCard.tsx";
import { Timeline } from "./Timeline.tsx";
import { Trail } from "./Trail.tsx";

const FRAME_MS = 16;

/** Plays back and reviews the saved game that the address names with `?id=`, or an opened `?file=`. */
export function ReviewPage(): ReactNode {
  const [subject, setSubject] = useState<Result<Subject> | null>(null);
  useEffect(() => {
    void openSubject(new URLSearchParams(location.search)).catch(unreadableStore).then(setSubject);
  }, []);

  if (subject?.ok === false) return <NoReplay reason={subject.error.reason} />;
  return (
    <>
      <ReplayHeader family="minesweeper" />
      <ReviewDrop />
      <main className={styles.page}>{subject && <Opened subject={subject.value} />}</main>
    </>
  );
}

async function openSubject(query: URLSearchParams): Promise<Result<Subject>> {
  const file = query.get("file");
  return file === null ? savedSubject(browserStore, query.get("id") ?? "") : keptSubject(file);
}

function Opened({ subject }: { subject: Subject }): ReactNode {
  const screen = useScreen(
    useCallback(() => createReviewScreen(subject, runner, FRAME_MS), [subject]),
  );
  return screen && <Player screen={screen} />;
}

function Player({ screen }: { screen: ReviewScreen }): ReactNode {
  const viewModel = useObserved(screen);
  const playback = useObserved(screen.playback);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { replay, about, over } = screen.subject;
  const { step, board, words, comment, review } = viewModel;

  useKeys((key) => {
    if (key === "." || key === ",") screen.browse(key === "." ? 1 : -1);
    return key === "." || key === ",";
  });

  async function practise(): Promise<void> {
    screen.playback.stop();
    const save = practiceFrom(replay, screen.snapshot().step);
    const kept = save.ok ? await keepPractice(browserStore, save.value) : save;
    if (kept.ok) location.assign(pagePath(`/minesweeper?id=${kept.value}`));
    else setRefusal(kept.error.reason);
  }

  const opening = review?.state === "done" ? verdictOf(review.value) : web.how();
  return (
    <>
      <Warning text={refusal} />
      <ReplayLayout
        about={about}
        board={
          <Board screen={screen.still} viewModel={board} restart={undefined} still>
            {replay.trail.length > 0 && <Trail screen={screen} />}
          </Board>
        }
        words={say(words)}
        search={describeSearch(playback)}
        comment={
          comment ? { ...comment, text: say(comment.text) } : { text: step === 0 && opening }
        }
        hushed={playback.doing === "playing"}
      >
        <Stepper
          step={step}
          length={replay.moves.length}
          goTo={screen.goTo}
          stepBy={screen.stepBy}
          slider={<Timeline screen={screen} viewModel={viewModel} />}
        />
        <PlaybackButtons
          actions={[
            ...playbackActions(screen.playback, over),
            ...(over ? [{ key: "z", label: t.playFromHere(), run: practise }] : []),
            ...(over ? [exportAction(screen.subject, setRefusal)] : []),
          ]}
        />
      </ReplayLayout>
      {over && <ReviewCard screen={screen} viewModel={viewModel} />}
    </>
  );
}
