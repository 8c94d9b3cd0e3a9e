import { t } from "@pegbox/messages/okey-screen";
import { describeChanges, type LogEntry } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { Note } from "../../../ui/Card.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Tiled } from "../Tile.tsx";
import styles from "./Log.module.css";

interface LogProps {
  /** Oldest first. */
  readonly log: readonly LogEntry[];
}

/** Beside the table, where the window is wide enough. */
export function LogPane({ log }: LogProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className={styles.pane} aria-label={t.logTitle()} tabIndex={0}>
      <h2>{t.logTitle()}</h2>
      <Entries log={log} />
    </section>
  );
}

export function LogDialog({ log, onClose }: LogProps & { onClose(): void }): ReactNode {
  return (
    <Dialog title={t.logTitle()} onClose={onClose}>
      <Note>{t.newestFirst()}</Note>
      <Entries log={log} />
    </Dialog>
  );
}

function Entries({ log }: LogProps): ReactNode {
  return (
    <ol className={styles.entries} reversed>
      {[...log.entries()].reverse().map(([at, { kind, text, changes }]) => (
        <li key={at} data-kind={kind}>
          <Tiled text={text} />
          {changes && <small>{describeChanges(changes)}</small>}
        </li>
      ))}
    </ol>
  );
}
