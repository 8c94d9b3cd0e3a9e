import { t } from "@pegbox/messages/mastermind-web";
import type { Action } from "@pegbox/play";
import type { ViewModel } from "@pegbox/play/games/mastermind";
import type { CSSProperties, ReactNode } from "react";
import styles from "./Board.module.css";
import { PegDragging } from "./dragging.tsx";
import type { BoardProps } from "./props.ts";
import { Rows } from "./Rows.tsx";
import { Shield } from "./Shield.tsx";
import { Tray } from "./Tray.tsx";

export function Board({
  submit,
  ...props
}: BoardProps & { submit: Action | undefined }): ReactNode {
  return (
    <Wood viewModel={props.viewModel}>
      <PegDragging {...props}>
        <Shield {...props} />
        <Rows {...props} />
        <Tray {...props} submit={submit} />
      </PegDragging>
    </Wood>
  );
}

/** The bare board, which gives its parts their measures. */
export function Wood({
  viewModel,
  children,
}: {
  viewModel: ViewModel;
  children: ReactNode;
}): ReactNode {
  const { pegs, colours, turns } = viewModel.snapshot.view.rules;
  const measures = {
    "--pegs": pegs,
    "--colours": colours,
    "--turns": turns,
    "--key-columns": Math.ceil(pegs / 2),
  } as CSSProperties;
  return (
    <section className={styles.board} style={measures} aria-label={t.board()}>
      {children}
    </section>
  );
}
