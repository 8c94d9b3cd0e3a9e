import { LONGEST_CHAT } from "@pegbox/tables/client";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { Note } from "../ui/Card.tsx";
import { Problem } from "../ui/Fields.tsx";
import type { TableProps } from "./Lobby.tsx";
import styles from "./tables.module.css";

export function Chat({ visit, news }: TableProps): ReactNode {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string | null>(null);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (text.trim() === "") return;
    setText("");
    const sent = await visit.say(text);
    setProblem(sent.ok ? null : sent.error.reason);
    if (!sent.ok) setText((typed) => typed || text);
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
      <div className={styles.chat} role="log" aria-label="Messages" tabIndex={0}>
        <div>
          {news.chat.length === 0 && <Note>Nobody has said anything yet.</Note>}
          {news.chat.map((line) => (
            <p key={line.number}>
              <b>{news.seats[line.seat]?.name}</b> <bdi>{line.text}</bdi>
            </p>
          ))}
        </div>
      </div>
      {news.seat !== null && (
        <form className={styles.entry} onSubmit={(event) => void send(event)}>
          <input
            value={text}
            maxLength={LONGEST_CHAT}
            aria-label="Message"
            autoComplete="off"
            onChange={(event) => setText(event.target.value)}
          />
          <Button type="submit">Send</Button>
        </form>
      )}
      <Problem text={problem} />
    </>
  );
}
