import type { Thought } from "@pegbox/play";
import type { ReactNode } from "react";
import { Note } from "./Card.tsx";
import styles from "./Thinking.module.css";

interface ThinkingProps<Value> {
  readonly thought: Thought<Value>;
  /** What is being done, such as "Counting". */
  readonly doing: string;
  children(value: Value): ReactNode;
}

/** A job's progress, and then its result. */
export function Thinking<Value>({ thought, doing, children }: ThinkingProps<Value>): ReactNode {
  if (thought.state === "done") return children(thought.value);
  if (thought.state === "failed") return <Note>{thought.reason}</Note>;
  return (
    <label className={styles.thinking}>
      {doing}…
      <progress value={thought.progress > 0 ? thought.progress : undefined} />
    </label>
  );
}
