import type { Result } from "@pegbox/core";
import {
  FIRST_CLICKS,
  type FirstClick,
  type Minesweeper,
  makeRules,
  type Rules,
} from "@pegbox/core/minesweeper";
import type { JobOptions, Save } from "@pegbox/play";
import { FIRST_CLICK_NOTES, matchOn, NO_GUESS_NOTE } from "@pegbox/play/games/minesweeper";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Note } from "../../ui/Card.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choices, Form, Toggle } from "../../ui/Fields.tsx";
import { BoardFields } from "./BoardFields.tsx";
import { readBoard } from "./boardFile.ts";
import styles from "./Game.module.css";

interface NewGameDialogProps {
  readonly initial: Rules;
  deal(rules: Rules, options: JobOptions): Promise<Result<Save<Minesweeper>>>;
  onStart(save: Save<Minesweeper>): void;
  onClose(): void;
}

const FIRST_CLICK_LABELS: Readonly<Record<FirstClick, string>> = {
  opening: "Opens an area",
  safe: "Is safe",
  any: "May be a mine",
};

export function NewGameDialog({ initial, deal, onStart, onClose }: NewGameDialogProps): ReactNode {
  // An empty box of mines is NaN, and stands for 10% of the cells.
  const [typed, setTyped] = useState(initial);
  const [trouble, setTrouble] = useState<string | null>(null);
  const [search, setSearch] = useState<AbortController | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => () => search?.abort(), [search]);

  const { mines, firstClick, noGuess } = typed;
  const checked = makeRules({ ...typed, mines: Number.isNaN(mines) ? undefined : mines });

  function change(changes: Partial<Rules>): void {
    setTyped({ ...typed, ...changes });
    setTrouble(null);
    setSearch(null);
  }

  function take(match: Result<Save<Minesweeper>>): void {
    setSearch(null);
    if (match.ok) onStart(match.value);
    else setTrouble(match.error.reason);
  }

  async function submit(): Promise<void> {
    if (!checked.ok) return;
    const searching = new AbortController();
    setTrouble(null);
    setSearch(searching);
    const match = await deal(checked.value, { signal: searching.signal });
    if (!searching.signal.aborted) take(match);
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file === undefined) return;
    const layout = await readBoard(file);
    input.value = "";
    take(layout.ok ? matchOn(layout.value) : layout);
  }

  return (
    <Dialog title="New game" onClose={onClose}>
      <Form
        problem={checked.ok ? null : checked.error.reason}
        onSubmit={submit}
        buttons={
          <>
            {trouble !== null && (
              <p role="alert" className={styles.trouble}>
                {trouble}
              </p>
            )}
            <Button look="primary" type="submit">
              {search !== null && noGuess ? "Looking for a board…" : "Start"}
            </Button>
            <Button onClick={() => picker.current?.click()}>Import an MBF file</Button>
            <input ref={picker} type="file" hidden onChange={(event) => open(event.target)} />
          </>
        }
      >
        <BoardFields rules={typed} usualMines="10%" onChange={change} />
        <Note>Leave the mines empty for 10% of the cells.</Note>
        <Toggle label="No guessing" value={noGuess} onChange={(on) => change({ noGuess: on })} />
        {noGuess ? (
          <Note>{NO_GUESS_NOTE}</Note>
        ) : (
          <Choices
            label="The first click"
            options={FIRST_CLICKS.map((value) => ({ value, label: FIRST_CLICK_LABELS[value] }))}
            value={firstClick}
            note={FIRST_CLICK_NOTES[firstClick]}
            onChange={(chosen) => change({ firstClick: chosen })}
          />
        )}
      </Form>
    </Dialog>
  );
}
