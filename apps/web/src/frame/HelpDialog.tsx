import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/web-help";
import type { KeyHelp, Lesson } from "@pegbox/play";
import type { ReactNode } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import styles from "./HelpDialog.module.css";

interface HelpDialogProps<Example> {
  readonly lessons: readonly Lesson<Example>[];
  readonly keys: readonly KeyHelp[];
  drawExample(example: Example): ReactNode;
  onClose(): void;
  /** How the game is worked by mouse and touch. */
  readonly children: ReactNode;
}

export function HelpDialog<Example>(props: HelpDialogProps<Example>): ReactNode {
  return (
    <Dialog title={common.howToPlay()} onClose={props.onClose}>
      {props.lessons.map(({ title, paragraphs, example }) => (
        <section key={title} className={styles.lesson}>
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {example !== undefined && props.drawExample(example)}
        </section>
      ))}
      <section className={styles.lesson}>
        <h3>{t.byPointer()}</h3>
        <p>{props.children}</p>
      </section>
      <section className={styles.lesson}>
        <h3>{t.byKeyboard()}</h3>
        <dl className={styles.keys}>
          {props.keys.map(({ keys, does }) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </section>
    </Dialog>
  );
}
