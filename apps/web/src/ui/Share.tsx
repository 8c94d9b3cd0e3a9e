import { t } from "@pegbox/messages/web-share";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./Button.tsx";
import styles from "./Share.module.css";

/** A text for someone else, with the ways to pass it on that this browser has. */
export function Share({ label, text }: { label: string; text: string }): ReactNode {
  const shown = useRef<HTMLElement>(null);
  const [said, setSaid] = useState<{ about: string; words: string } | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setSaid({ about: text, words: t.copied() });
    } catch {
      // There is no clipboard outside a secure context.
      if (shown.current !== null) getSelection()?.selectAllChildren(shown.current);
      setSaid({ about: text, words: t.selected() });
    }
  }

  return (
    <div className={styles.share}>
      <figure ref={shown} aria-label={label}>
        {text}
      </figure>
      <div>
        <Button onClick={copy}>{t.copy()}</Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ text }).catch(() => {})}>{t.share()}</Button>
        )}
        <span role="status">{said?.about === text && said.words}</span>
      </div>
    </div>
  );
}
