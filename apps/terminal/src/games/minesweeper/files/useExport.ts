import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/minesweeper-drop";
import { freshSeed } from "@pegbox/play";
import type { Subject } from "@pegbox/play/games/minesweeper/review";
import { useRef, useState } from "react";
import type { Offer } from "../../../frame/screen/KeyLine.tsx";
import { tone } from "../../../frame/screen/theme.ts";
import { writeReplay } from "../boardFile.ts";

/** The key that writes a game to the current folder, and what it did, for as long as `step` stays. */
export function useExport({ id, replay }: Subject, step: number): [Offer, string | null] {
  const [note, setNote] = useState<{ step: number; text: string } | null>(null);
  const writing = useRef<ReturnType<typeof writeReplay>>(null);

  async function run(): Promise<void> {
    // A second press only says again where the file is.
    writing.current ??= writeReplay(`minesweeper-${id ?? freshSeed().slice(0, 8)}.rawvf`, replay);
    const written = await writing.current;
    if (!written.ok) writing.current = null;
    setNote({
      step,
      text: written.ok ? tone.good(say(written.value)) : tone.bad(written.error.reason),
    });
  }

  return [{ key: "e", label: t.exportReplay(), run }, note?.step === step ? note.text : null];
}
