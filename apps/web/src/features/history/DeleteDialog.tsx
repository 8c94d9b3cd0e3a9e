import { t } from "@pegbox/messages/web-history";
import { gameTitle } from "@pegbox/play/catalogue";
import {
  deleteMatch,
  describeDeletion,
  detailsOf,
  formatMoment,
  type Summary,
} from "@pegbox/play/features/history";
import { type ReactNode, useState } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { Button } from "../../ui/Button.tsx";
import { Note } from "../../ui/Card.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FieldRow, Problem } from "../../ui/Fields.tsx";

interface DeleteDialogProps {
  readonly summary: Summary;
  onClose(): void;
  onDeleted(): void;
}

/** It opens with the focus on Close, so a second Enter keeps the game. */
export function DeleteDialog({ summary, onClose, onDeleted }: DeleteDialogProps): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);

  async function remove(): Promise<void> {
    const deleted = await deleteMatch(browserStore, summary);
    if (deleted.ok) onDeleted();
    else setProblem(deleted.error.reason);
  }

  return (
    <Dialog title={t.deleteQuestion()} onClose={onClose}>
      <div>
        <strong>{t.heading({ game: gameTitle(summary.game), result: summary.result })}</strong>
        <Note>{[formatMoment(summary.playedAt), ...detailsOf(summary)].join(" · ")}</Note>
      </div>
      <p>{describeDeletion(summary)}</p>
      {problem !== null && <Problem text={problem} />}
      <FieldRow>
        <Button look="primary" onClick={onClose}>
          {t.keepIt()}
        </Button>
        <Button onClick={remove}>{t.deleteIt()}</Button>
      </FieldRow>
    </Dialog>
  );
}
