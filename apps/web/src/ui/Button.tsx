import type { Action } from "@pegbox/play";
import type { ComponentProps, ReactNode } from "react";
import styles from "./Button.module.css";
import { SiteLink } from "./SiteLink.tsx";

type Look = "plain" | "primary" | "quiet" | "brass" | "wood";

interface ButtonProps extends ComponentProps<"button"> {
  /** "brass" and "wood" are the primary and plain buttons of a board. */
  readonly look?: Look;
  /** Each of two quick presses counts, as on a stepper. */
  readonly repeats?: boolean;
}

export function Button({ look = "plain", repeats, ...rest }: ButtonProps): ReactNode {
  const className = `${styles.button} ${styles[look]}`;
  return <button type="button" className={className} data-once={!repeats || undefined} {...rest} />;
}

export function LinkButton({
  look = "plain",
  ...rest
}: ComponentProps<"a"> & { look?: Look }): ReactNode {
  return <SiteLink className={`${styles.button} ${styles[look]}`} {...rest} />;
}

const KEY_CAPS: Readonly<Record<string, string>> = { Enter: "↵", Escape: "Esc", " ": "Space" };

/** A game's action, with its key shown where there is a keyboard. */
export function ActionButton({ action, look }: { action: Action; look?: Look }): ReactNode {
  const { key, label, on, run } = action;
  return (
    <Button
      look={look}
      aria-pressed={on}
      aria-keyshortcuts={key === " " ? "Space" : key}
      onClick={run}
    >
      {label}
      <span
        className={styles.cap}
        aria-hidden="true"
        data-key={KEY_CAPS[key] ?? key.toUpperCase()}
      />
    </Button>
  );
}
