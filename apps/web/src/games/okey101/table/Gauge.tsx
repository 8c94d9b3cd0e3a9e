import { t } from "@pegbox/messages/okey101-web";
import type { Worth } from "@pegbox/play/games/okey101/screen";
import type { CSSProperties, ReactNode } from "react";
import { Icon } from "../../../ui/Icon.tsx";
import styles from "./Gauge.module.css";

/** How near the rack's groups are to opening or, after that, what is left on it. */
export function Gauge({ worth }: { worth: Worth }): ReactNode {
  const { have, need, enough, text } = worth;
  const aside = worth.better ?? worth.other;
  const filled = need === null ? 0 : Math.min(1, have / need);
  const opens = need !== null && enough;
  return (
    <p
      className={styles.gauge}
      role="status"
      aria-label={t.worth()}
      data-opens={opens || undefined}
      style={{ "--filled": `${100 * filled}%` } as CSSProperties}
    >
      <strong>
        {opens && <Icon name="tick" />}
        {text}
      </strong>
      {aside !== null && <small> {aside}</small>}
    </p>
  );
}
