import { isWinning, type Row } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-web";
import { isLit, mayMend, speakRow } from "@pegbox/play/games/mastermind";
import { type ReactNode, useEffect, useRef } from "react";
import { KeyPegs, places } from "../Peg.tsx";
import board from "./Board.module.css";
import { CodeHoles } from "./CodeHoles.tsx";
import { DraftHoles } from "./DraftHoles.tsx";
import type { BoardProps } from "./props.ts";
import styles from "./Rows.module.css";

export function Rows(props: BoardProps): ReactNode {
  const { round, answering, snapshot } = props.viewModel;
  const { turns } = snapshot.view.rules;
  const current = answering?.row ?? round.rows.length - (round.outcome === null ? 0 : 1);
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    const rows = list.current;
    if (rows === null) return;
    // It is called at once, and again whenever the room changes, as when a phone is turned.
    const observer = new ResizeObserver(() => bringIntoSight(rows, current));
    observer.observe(rows);
    return () => observer.disconnect();
  }, [current]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long board scrolls, by keyboard too
    <ol ref={list} className={styles.rows} aria-label={t.guesses()} tabIndex={0}>
      {places(turns).map((index) => {
        const row = round.rows[index];
        const live = index === current && round.outcome === null && round.phase !== "set";
        return (
          <li
            key={index}
            className={styles.row}
            aria-current={live}
            aria-hidden={row === undefined && !live && index !== round.rows.length}
            data-won={row !== undefined && round.outcome === "broken" && isWinning(row)}
          >
            {row === undefined ? (
              <OpenRow index={index} {...props} />
            ) : (
              <PlayedRow index={index} row={row} {...props} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** Shows this row and, as room allows, the one before and then the one after. The page stays still. */
function bringIntoSight(rows: HTMLElement, index: number): void {
  const row = rows.children[index];
  if (!(row instanceof HTMLElement)) return;
  const spare = rows.clientHeight - row.offsetHeight;
  const above = Math.max(Math.min(spare, row.offsetHeight), spare - row.offsetHeight);
  rows.scrollTo({ top: row.offsetTop - above });
}

type RowProps = BoardProps & { readonly index: number };

function OpenRow({ index, ...props }: RowProps): ReactNode {
  const { round, drafting, answering, snapshot } = props.viewModel;
  const { pegs } = snapshot.view.rules;
  const next = index === round.rows.length;
  return (
    <div className={board.line}>
      <span className={styles.number}>{index + 1}</span>
      {next && drafting === "row" ? (
        <DraftHoles {...props} />
      ) : (
        <CodeHoles pegs={pegs} code={next ? round.pending : null} />
      )}
      <KeyPegs holes={pegs} feedback={answering?.row === index ? answering.feedback : undefined} />
    </div>
  );
}

function PlayedRow({ index, row, screen, viewModel }: RowProps & { row: Row }): ReactNode {
  const { round, answering, drafting, reasons } = viewModel;
  const cited = reasons?.steps[reasons.at]?.rows.includes(index) === true;
  const suspect = round.contradiction?.suspects.includes(index) === true;
  const corrected = round.corrections.some((correction) => correction.row === index);
  const doubt = suspect ? [t.suspectRow()] : corrected ? [t.correctedRow()] : [];
  const parts = (
    <>
      <span className={styles.number} data-marked={suspect || corrected || cited}>
        {index + 1}
        {suspect ? "?" : corrected ? "!" : ""}
      </span>
      <CodeHoles
        pegs={row.guess.length}
        code={row.guess}
        isLit={(place) => isLit(reasons, index, place)}
      />
      <KeyPegs
        holes={row.guess.length}
        feedback={answering?.row === index ? answering.feedback : row.feedback}
      />
    </>
  );
  const copies = drafting === "row";
  if (!copies && !mayMend(viewModel)) return <div className={board.line}>{parts}</div>;
  return (
    <button
      type="button"
      className={board.line}
      aria-label={[speakRow(row, index), ...doubt, copies ? t.copyRow() : t.editRow()].join(" ")}
      onClick={() => (copies ? screen.recall(index) : screen.detour({ type: "mend", row: index }))}
    >
      {parts}
    </button>
  );
}
