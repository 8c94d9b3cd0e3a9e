import { type OkeyAction, spellTiles } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { keepFocus } from "../../frame/keepFocus.ts";
import { ActionButton } from "../../ui/Button.tsx";
import styles from "./Room.module.css";

/** The moves on one side and the tools on the other, so that neither shifts the other about. */
export function Actions({ actions }: { actions: readonly OkeyAction[] }): ReactNode {
  const main =
    actions.find(({ advised }) => advised) ?? actions.find(({ kind }) => kind === "turn");
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is
    <div className={styles.actions} onMouseDown={keepFocus}>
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
