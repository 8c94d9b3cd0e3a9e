import { t } from "@pegbox/messages/web-contests";
import type { Store } from "@pegbox/play";
import {
  type DailyStanding,
  dailyStanding,
  describeStreak,
  offDayNote,
} from "@pegbox/play/features/dailies";
import { type ReactNode, useCallback, useState } from "react";
import type { GameContests } from "../../frame/contests.ts";
import { useLoaded } from "../../frame/useLoaded.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Share } from "../../ui/Share.tsx";

interface ShareResultProps {
  readonly contests: GameContests;
  readonly standing: DailyStanding;
}

/** Nothing until the daily is finished. */
export function ShareResult(props: ShareResultProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { share, onTime, streak } = props.standing;
  if (share === null) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t.shareResult()}</Button>
      {open && (
        <Dialog title={t.yourResult()} onClose={() => setOpen(false)}>
          <GradedText {...props} />
          <p>{onTime ? describeStreak(streak) : offDayNote()}</p>
        </Dialog>
      )}
    </>
  );
}

/** The coach's figures take a worker, so they wait until the text is wanted. */
function GradedText({ contests: { daily, runner }, standing }: ShareResultProps): ReactNode {
  const { date, share } = standing;
  const graded = useLoaded(
    useCallback((store: Store) => dailyStanding(store, daily, date, runner), [daily, date, runner]),
  );
  if (graded === null && daily.gradeLines) return <p role="status">{t.grading()}</p>;
  return (
    <Share label={t.textToShare()} text={(graded?.ok && graded.value.share) || (share ?? "")} />
  );
}
