import type { JobState } from "@pegbox/play";
import type { ReactNode } from "react";
import { Note } from "./Card.tsx";
import styles from "./Thinking.module.css";

interface ThinkingProps<Value> {
  readonly jobState: JobState<Value>;
  /** What is being done, such as "Counting". */
  readonly doing: string;
  children(value: Value): ReactNode;
}

/** A job's progress, and then its result. */
export function Thinking<Value>({ jobState, doing, children }: ThinkingProps<Value>): ReactNode {
  if (jobState.state === "done") return children(jobState.value);
  if (jobState.state === "failed") return <Note>{jobState.reason}</Note>;
  return (
    <label className={styles.thinking}>
      {doing}…
      <progress value={jobState.progress > 0 ? jobState.progress : undefined} />
    </label>
  );
}
