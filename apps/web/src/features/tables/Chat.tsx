import { t } from "@pegbox/messages/web-tables";
import { useObserved } from "@pegbox/play/react";
import { LONGEST_CHAT } from "@pegbox/tables/client";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { useKeys } from "../../frame/useKeys.ts";
import { Button } from "../../ui/Button.tsx";
import { Note } from "../../ui/Card.tsx";
import { Problem } from "../../ui/Fields.tsx";
import type { TableProps } from "./tableProps.ts";
import styles from "./tables.module.css";

/** With `focused`, the dialog around it opens with the cursor on the line. */
export function Chat({
  connection,
  table,
  draft,
  focused = false,
}: TableProps & { focused?: boolean }): ReactNode {
  const text = useObserved(draft);
  const line = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(connection.markChatRead);

  // A dialog looks for this attribute as it opens, and React's own autoFocus sets none.
  useEffect(() => void line.current?.toggleAttribute("autofocus", focused), [focused]);

  useKeys((key) => {
    if (key === "/") line.current?.focus();
    return key === "/";
  });

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    line.current?.focus();
    if (text.trim() === "") return;
    draft.set("");
    const sent = await connection.say(text);
    setProblem(sent.ok ? null : sent.error.reason);
    if (!sent.ok) draft.set(draft.snapshot() || text);
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
      <div className={styles.chat} role="log" aria-label={t.messages()} tabIndex={0}>
        <div>
          {table.chat.length === 0 && <Note>{t.noMessages()}</Note>}
          {table.chat.map((said) => (
            <p key={said.number}>
              <b>{table.seats[said.seat]?.name}</b> <bdi>{said.text}</bdi>
            </p>
          ))}
        </div>
      </div>
      {table.seat !== null && (
        <form className={styles.entry} onSubmit={(event) => void send(event)}>
          <input
            ref={line}
            value={text}
            maxLength={LONGEST_CHAT}
            aria-label={t.message()}
            autoComplete="off"
            onChange={(event) => draft.set(event.target.value)}
          />
          <Button type="submit">{t.send()}</Button>
        </form>
      )}
      <Problem text={problem} />
    </>
  );
}
