import type { Action } from "@pegbox/play";
import { actionFor } from "@pegbox/play/frame/keys";
import type { ReactNode } from "react";
import { ActionButton } from "../../ui/Button.tsx";
import { useKeys } from "../useKeys.ts";
import styles from "./Replay.module.css";

/** Play, the speed and the next mistake, with their keys. */
export function PlaybackButtons({ actions }: { actions: readonly Action[] }): ReactNode {
  useKeys((key) => {
    const action = actionFor(actions, key);
    action?.run();
    return action !== undefined;
  });
  return (
    <div className={styles.playback}>
      {actions.map((action, at) => (
        <ActionButton key={action.key} action={action} look={at === 0 ? "primary" : "plain"} />
      ))}
    </div>
  );
}
