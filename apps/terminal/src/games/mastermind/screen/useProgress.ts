import { formatRow } from "@pegbox/core/mastermind";
import type { Review, ViewModel } from "@pegbox/play/games/mastermind";
import { useEffect, useState } from "react";
import { createMastermindRunner } from "../match.ts";

/**
 * The grades of the rows played so far, which may lag a row behind. They have a worker of their own,
 * so that neither a hint nor the computer's move waits for them.
 */
export function useProgress({ snapshot, round }: ViewModel, wanted: boolean): Review["rows"] {
  const [runner] = useState(createMastermindRunner);
  const [graded, setGraded] = useState<Review["rows"]>([]);
  const [asked, setAsked] = useState({ position: "", busy: false });
  // The view is built afresh for each move, so the rows are compared by value.
  const position =
    wanted && round.rows.length > 0 && round.contradiction === null
      ? JSON.stringify({ rules: snapshot.view.rules, rows: round.rows })
      : null;

  useEffect(() => runner.close, [runner]);
  // Cancelling would end the worker and lose what it has solved, so a newer row waits its turn.
  useEffect(() => {
    if (position === null || position === asked.position || asked.busy) return;
    setAsked({ position, busy: true });
    runner
      .run("review", JSON.parse(position))
      .then(({ rows }) => setGraded(rows))
      // The game goes on without the coach, who tries again at the next row.
      .catch(() => {})
      .finally(() => setAsked({ position, busy: false }));
  }, [runner, position, asked]);

  const stale = graded.findIndex((row, at) => {
    const played = round.rows[at];
    return played === undefined || formatRow(played) !== formatRow(row);
  });
  return stale === -1 ? graded : graded.slice(0, stale);
}
