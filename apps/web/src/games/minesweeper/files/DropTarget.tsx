import { t } from "@pegbox/messages/minesweeper-drop";
import { reasonOf } from "@pegbox/play";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Warning } from "../../../frame/Warning.tsx";
import styles from "./DropTarget.module.css";
import type { PlayBoard } from "./open.ts";

const MIDDLE_BUTTON = 1;
const SAME_CLICK_MS = 300;

/** Makes the whole page take a file or a text that is dropped or pasted on it. */
export function DropTarget({ onBoard }: { onBoard: PlayBoard }): ReactNode {
  const [hovering, setHovering] = useState(false);
  const [trouble, setTrouble] = useState<{ text: string | null; at: number } | null>(null);

  const take = useEffectEvent(async (event: Event, data: DataTransfer | null): Promise<void> => {
    const text = isTyping(event) ? "" : (data?.getData("text") ?? "");
    const file = data?.files[0] ?? (text.trim() === "" ? null : new Blob([text]));
    if (file === null) return;
    event.preventDefault();
    // A dialog would cover the board, or the reason why there is none.
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    const why = await import("./open.ts").then(
      ({ openFile }) => openFile(file, onBoard),
      (error: unknown) => t.unreadable({ why: reasonOf(error) }),
    );
    setTrouble({ text: why, at: event.timeStamp });
  });

  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ): void => window.addEventListener(type, listener, { signal: listening.signal });
    // A link or a word that is dragged about on the page itself is no file.
    let own = false;
    on("dragstart", () => {
      own = true;
    });
    on("dragend", () => {
      own = false;
    });
    on("dragover", (event) => {
      if (!own) event.preventDefault();
      setHovering(!own);
    });
    on("dragleave", (event) => event.relatedTarget === null && setHovering(false));
    on("drop", (event) => {
      setHovering(false);
      if (!own) void take(event, event.dataTransfer);
    });
    // On Linux the middle button pastes, and here it was meant to chord.
    let chordedAt = Number.NEGATIVE_INFINITY;
    on("pointerup", ({ button }) => {
      if (button === MIDDLE_BUTTON) chordedAt = performance.now();
    });
    on("paste", (event) => {
      if (performance.now() - chordedAt > SAME_CLICK_MS) void take(event, event.clipboardData);
    });
    return () => listening.abort();
  }, []);

  return (
    <>
      {hovering && <p className={styles.drop}>{t.drop()}</p>}
      <Warning key={trouble?.at} text={trouble?.text ?? null} />
    </>
  );
}

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input[type=number]");
}
