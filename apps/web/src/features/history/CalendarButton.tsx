import { t } from "@pegbox/messages/web-puzzles";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { GamePuzzles } from "../../frame/puzzles.ts";
import { Button } from "../../ui/Button.tsx";

const CalendarDialog = lazy(async () => ({
  default: (await import("./CalendarDialog.tsx")).CalendarDialog,
}));

export function CalendarButton({ puzzles }: { puzzles: GamePuzzles }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t.calendar()}</Button>
      <Suspense>
        {open && <CalendarDialog puzzles={puzzles} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
