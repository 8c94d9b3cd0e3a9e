import { t } from "@pegbox/messages/minesweeper-open";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Fields.tsx";
import { openFile, type PlayBoard } from "./open.ts";
import styles from "./Paste.module.css";

/** A box to paste into, since a phone cannot paste on a page. */
export function PasteDialog(props: { onStart: PlayBoard; onClose(): void }): ReactNode {
  const [trouble, setTrouble] = useState<string | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  useEffect(() => box.current?.focus(), []);

  async function submit(): Promise<void> {
    setTrouble(await openFile(new Blob([box.current?.value ?? ""]), props.onStart));
  }

  return (
    <Dialog title={t.paste()} onClose={props.onClose}>
      <Form
        problem={null}
        answer={trouble}
        onSubmit={submit}
        buttons={
          <Button look="primary" type="submit">
            {t.verb()}
          </Button>
        }
      >
        <div className={styles.text}>
          <label htmlFor={id}>{t.pasted()}</label>
          <textarea
            id={id}
            ref={box}
            rows={7}
            spellCheck={false}
            autoCapitalize="off"
            autoCorrect="off"
            onChange={() => setTrouble(null)}
          />
          <p>{t.pasteAbout()}</p>
        </div>
      </Form>
    </Dialog>
  );
}
