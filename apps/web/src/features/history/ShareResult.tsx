import { t } from "@pegbox/messages/web-puzzles";
import { type DailyStanding, describeStreak, offDayNote } from "@pegbox/play/features/dailies";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Share } from "../../ui/Share.tsx";

/** Nothing until the daily is finished. */
export function ShareResult({ share, onTime, streak }: DailyStanding): ReactNode {
  const [open, setOpen] = useState(false);
  if (share === null) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t.shareResult()}</Button>
      {open && (
        <Dialog title={t.yourResult()} onClose={() => setOpen(false)}>
          <Share label={t.textToShare()} text={share} />
          <p>{onTime ? describeStreak(streak) : offDayNote()}</p>
        </Dialog>
      )}
    </>
  );
}
