import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { Save } from "@pegbox/play";
import { keepPractice } from "@pegbox/play/games/minesweeper/review";
import { type ReactNode, useState } from "react";
import { browserStore } from "../../../frame/browserStore.ts";
import { pagePath } from "../../../frame/language.ts";
import { Warning } from "../../../frame/Warning.tsx";
import { DropTarget } from "./DropTarget.tsx";

/** Takes the next file on the review's page, from which a board is sent to the game's. */
export function ReviewDrop(): ReactNode {
  const [refusal, setRefusal] = useState<string | null>(null);

  async function play(save: Save<Minesweeper>, warning?: string): Promise<void> {
    // Whoever drops a replay here wants its review, and not its board.
    if (warning !== undefined) return setRefusal(warning);
    const kept = await keepPractice(browserStore, save);
    if (kept.ok) location.assign(pagePath(`/minesweeper?id=${kept.value}`));
    else setRefusal(kept.error.reason);
  }

  return (
    <>
      <DropTarget onBoard={play} />
      <Warning text={refusal} />
    </>
  );
}
