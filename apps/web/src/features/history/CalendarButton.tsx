import { t } from "@pegbox/messages/web-contests";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { GameContests } from "../../frame/contests.ts";
import { Button } from "../../ui/Button.tsx";

const CalendarDialog = lazy(async () => ({
  default: (await import("./CalendarDialog.tsx")).CalendarDialog,
}));

export function CalendarButton({ contests }: { contests: GameContests }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t.calendar()}</Button>
      <Suspense>
        {open && <CalendarDialog contests={contests} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
