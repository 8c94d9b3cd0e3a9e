import { type OkeyAction, spellTiles } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { keepFocus } from "../../frame/keepFocus.ts";
import { ActionButton } from "../../ui/Button.tsx";
import styles from "./Actions.module.css";

interface ActionsProps {
  readonly actions: readonly OkeyAction[];
  /** A result is on show, and the few buttons share a row. */
  readonly ended: boolean;
}

/** The moves on one side and the tools on the other, so that neither shifts the other about. */
export function Actions({ actions, ended }: ActionsProps): ReactNode {
  const main =
    actions.find(({ advised }) => advised) ?? actions.find(({ kind }) => kind === "turn");
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is
    <div className={styles.actions} data-ended={ended || undefined} onMouseDown={keepFocus}>
      {(["turn", "tool"] as const).map((kind) => (
        <div key={kind} className={styles[kind]}>
          {actions
            .filter((action) => action.kind === kind)
            .map((action) => (
              <span key={action.key} data-advised={action.advised || undefined}>
                <ActionButton
                  action={{ ...action, label: spellTiles(action.label) }}
                  look={action === main ? "brass" : "plain"}
                />
              </span>
            ))}
        </div>
      ))}
    </div>
  );
}
