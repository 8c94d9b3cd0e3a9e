import { t } from "@pegbox/messages/web";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/Button.tsx";
import styles from "./Warning.module.css";

/** Trouble that does not stop play. Once dismissed, the same words do not come back. */
export function Warning({ text }: { text: string | null }): ReactNode {
  const [dismissed, setDismissed] = useState<string | null>(null);
  if (text === null || text === dismissed) return null;
  return (
    <div className={styles.warning} role="alert">
      <p>{text}</p>
      <Button onClick={() => setDismissed(text)}>{t.ok()}</Button>
    </div>
  );
}
