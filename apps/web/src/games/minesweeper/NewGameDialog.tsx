import type { Result } from "@pegbox/core";
import type { Minesweeper } from "@pegbox/core/minesweeper";
import { makeRules, OPTIONS, type Rules } from "@pegbox/core/minesweeper/rules";
import { t } from "@pegbox/messages/minesweeper-form";
import type { JobOptions, Save } from "@pegbox/play";
import { type Field, ruleFields } from "@pegbox/play/frame/options";
import { matchOn } from "@pegbox/play/games/minesweeper";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { FieldsDialog } from "../../ui/FieldsDialog.tsx";
import { readBoard } from "./boardFile.ts";

interface NewGameDialogProps {
  readonly initial: Rules;
  deal(rules: Rules, options: JobOptions): Promise<Result<Save<Minesweeper>>>;
  onStart(save: Save<Minesweeper>): void;
  onClose(): void;
}

export function NewGameDialog({ initial, deal, onStart, onClose }: NewGameDialogProps): ReactNode {
  const [trouble, setTrouble] = useState<string | null>(null);
  const [search, setSearch] = useState<{ controller: AbortController; slow: boolean } | null>(null);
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
    const layout = await readBoard(file);
    input.value = "";
    take(layout.ok ? matchOn(layout.value) : layout);
  }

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
      <Button onClick={() => picker.current?.click()}>{t.importBoard()}</Button>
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
