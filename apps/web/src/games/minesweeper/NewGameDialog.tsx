import type { Result } from "@pegbox/core";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import { makeRules, OPTIONS, type Rules } from "@pegbox/core/minesweeper/rules";
import { t } from "@pegbox/messages/minesweeper-form";
import { t as files } from "@pegbox/messages/minesweeper-open";
import type { JobOptions, Save } from "@pegbox/play";
import { type Field, ruleFields } from "@pegbox/play/frame/options";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { FieldsDialog } from "../../ui/FieldsDialog.tsx";
import { openFile } from "./files/open.ts";
import styles from "./files/Paste.module.css";
import { PasteDialog } from "./files/PasteDialog.tsx";

interface NewGameDialogProps {
  readonly initial: Rules;
  deal(rules: Rules, options: JobOptions): Promise<Result<Save<Minesweeper>>>;
  onStart(save: Save<Minesweeper>, warning?: string): void;
  onClose(): void;
}

export function NewGameDialog({ initial, deal, onStart, onClose }: NewGameDialogProps): ReactNode {
  const [trouble, setTrouble] = useState<string | null>(null);
  const [search, setSearch] = useState<{ controller: AbortController; slow: boolean } | null>(null);
  const [pasting, setPasting] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => () => search?.controller.abort(), [search]);

  function take(match: Result<Save<Minesweeper>>): void {
    setSearch(null);
    if (match.ok) onStart(match.value);
    else setTrouble(match.error.reason);
  }

  async function submit(typed: Rules): Promise<void> {
    const rules = check(typed);
    if (!rules.ok) return;
    const controller = new AbortController();
    setTrouble(null);
    setSearch({ controller, slow: typed.noGuess });
    const match = await deal(rules.value, { signal: controller.signal });
    if (!controller.signal.aborted) take(match);
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file === undefined) return;
    setSearch(null);
    setTrouble(await openFile(file, onStart));
    input.value = "";
  }

  if (pasting) return <PasteDialog onStart={onStart} onClose={onClose} />;
  return (
    <FieldsDialog
      initial={initial}
      fieldsOf={fieldsOf}
      check={check}
      verb={search?.slow ? t.searching() : undefined}
      answer={trouble}
      onChange={() => {
        setTrouble(null);
        setSearch(null);
      }}
      onStart={submit}
      onClose={onClose}
    >
      <div className={styles.ways}>
        <Button onClick={() => picker.current?.click()}>{files.open()}</Button>
        <Button onClick={() => setPasting(true)}>{files.paste()}</Button>
        <p>{files.dropAbout()}</p>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => open(event.target)} />
    </FieldsDialog>
  );
}

/** An empty box of mines is NaN, and stands for 10% of the cells. */
function check(typed: Rules): Result<Rules> {
  return makeRules({ ...typed, mines: Number.isNaN(typed.mines) ? undefined : typed.mines });
}

function fieldsOf(rules: Rules): Field<Rules>[] {
  return ruleFields(OPTIONS, rules, "long").map((field) => {
    if (field.name !== "mines" || !field.number) return field;
    return {
      ...field,
      number: { ...field.number, placeholder: t.percent({ percent: 10 }) },
      options: field.options.map((option) => ({ ...option, about: t.emptyMines() })),
    };
  });
}
