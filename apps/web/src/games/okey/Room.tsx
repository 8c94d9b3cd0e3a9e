import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/okey-web";
import type { Action } from "@pegbox/play";
import { type LogEntry, type OkeyAction, spellTiles } from "@pegbox/play/games/okey";
import { type ReactNode, type Ref, useEffect } from "react";
import { useKeys } from "../../frame/useKeys.ts";
import { Warning } from "../../frame/Warning.tsx";
import { Actions } from "./Actions.tsx";
import { type RackShapes, rackShape, watchColumns } from "./columns.ts";
import { LogPane } from "./panels/Log.tsx";
import styles from "./Room.module.css";
import { Tiled } from "./Tile.tsx";
import type { TableProps } from "./tileGame.ts";

interface RoomProps extends TableProps {
  readonly ref: Ref<HTMLDivElement>;
  readonly className?: string | undefined;
  readonly shapes: RackShapes;
  /** Small print under the remark, for windows that have no room for the log. */
  readonly note?: string | null;
  readonly log: readonly LogEntry[];
  readonly actions: readonly OkeyAction[];
  /** Offered once the match is over. */
  readonly again: Action | undefined;
  /** Says whether the game took the key. */
  onKey(key: string): boolean;
  /** The felt and the rack, or a hand's result. */
  readonly children: ReactNode;
}

/** In letters. A longer one is set smaller, so that it takes less from the table. */
const LONG_REMARK = 100;

/** The table, with what is said above it, the log beside it and the buttons below. */
export function Room(props: RoomProps): ReactNode {
  const { screen, viewModel, shapes, note, className = "" } = props;
  const { snapshot, task, result, prompt, remark, doubt } = viewModel;
  const said = remark === null ? "" : say(remark.message);
  const again: OkeyAction[] =
    task === "over" && props.again ? [{ ...props.again, kind: "turn", advised: false }] : [];

  useKeys((key) => {
    if (key !== "Enter" || again[0] === undefined) return props.onKey(key);
    again[0].run();
    return true;
  });
  useEffect(() => watchColumns(shapes, screen.fit), [shapes, screen]);

  return (
    <>
      <Warning text={snapshot.warning} />
      <div
        ref={props.ref}
        className={`${styles.room} ${styles.logged} ${className}`}
        style={rackShape(shapes)}
      >
        <div
          className={styles.status}
          data-ended={result !== null || undefined}
          role="status"
          aria-atomic="false"
          aria-label={t.game()}
        >
          <p className="visually-hidden">{spellTiles(viewModel.news)}</p>
          <p className={styles.prompt} data-doubt={doubt !== null || undefined} aria-atomic="true">
            <Tiled text={prompt} />
          </p>
          <p
            className={styles[remark?.tone ?? "info"]}
            aria-atomic="true"
            data-long={said.length > LONG_REMARK || undefined}
            aria-live={viewModel.recapping ? "off" : undefined}
          >
            <Tiled text={said} />
          </p>
          {note && (
            <p className={styles.why} aria-live="off">
              <Tiled text={note} />
            </p>
          )}
        </div>
        <div className={styles.table}>{props.children}</div>
        <LogPane log={props.log} />
        <Actions actions={[...again, ...props.actions]} ended={result !== null} />
      </div>
    </>
  );
}
