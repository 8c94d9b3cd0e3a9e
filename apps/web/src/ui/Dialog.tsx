import { t as common } from "@pegbox/messages/common";
import { createSignal, type Signal } from "@pegbox/play";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "./Button.tsx";
import styles from "./Dialog.module.css";

interface DialogProps {
  readonly title: string;
  onClose(): void;
  readonly children: ReactNode;
}

const openDialogs: Signal<number> = createSignal(0);

/** Whether a dialog, such as Help, covers the page. */
export function useDialogOpen(): boolean {
  return useObserved(openDialogs) > 0;
}

/** Open for as long as it is rendered. The browser traps focus and handles Escape. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    dialog.current?.showModal();
    openDialogs.set(openDialogs.snapshot() + 1);
    return () => openDialogs.set(openDialogs.snapshot() - 1);
  }, []);
  return (
    <dialog ref={dialog} className={styles.dialog} aria-labelledby={id} onClose={onClose}>
      <div className={styles.top}>
        <h2 id={id}>{title}</h2>
        <Button look="quiet" onClick={() => dialog.current?.close()}>
          {common.close()}
        </Button>
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
