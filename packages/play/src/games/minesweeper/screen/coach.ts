import type { Hindsight, Hint } from "@pegbox/ai/minesweeper";
import { unwrap } from "@pegbox/core";
import type { Minesweeper, View } from "@pegbox/core/minesweeper";
import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/minesweeper-screen";
import { type JobRunner, messageOfError } from "../../../frame/jobRunner.ts";
import { createLatestJob } from "../../../frame/latestJob.ts";
import type { MatchHandle } from "../../../frame/matchHandle.ts";
import { createSignal, type Observable } from "../../../frame/signal.ts";
import type { MinesweeperJobs } from "../jobs/index.ts";
import { hintMessage } from "./strictWords.ts";
import type { Coaching } from "./viewModel.ts";

/** Keeps the hint, the odds and the verdict on a loss in step with the position. */
export interface Coach extends Observable<Coaching> {
  /** To be called after each move. */
  follow(): void;
  askHint(onHint: (hint: Hint) => void): void;
  toggleOdds(): void;
  close(): void;
}

export function createCoach(
  handle: MatchHandle<Minesweeper>,
  runner: JobRunner<MinesweeperJobs>,
  complain: (why: Message) => void,
): Coach {
  const coaching = createSignal<Coaching>({ hint: null, odds: null, hindsight: null });
  const show = (changes: Partial<Coaching>): void =>
    coaching.set({ ...coaching.snapshot(), ...changes });
  const hint = createLatestJob<Hint>((jobState) => show({ hint: jobState }));
  const hindsight = createLatestJob<Hindsight | null>((jobState) => show({ hindsight: jobState }));
  const view = (): View => handle.snapshot().view;
  let counting: AbortController | undefined;
  let followed = "";

  // Cancelling would cost a new worker for each quick move, so a count runs on and is then redone.
  async function count(): Promise<void> {
    show({ odds: { chances: coaching.snapshot().odds?.chances ?? null, current: false } });
    if (counting !== undefined) return;
    counting = new AbortController();
    const { signal } = counting;
    try {
      for (let current = false; !current; ) {
        const counted = view();
        const chances = await runner.run("odds", counted, { signal });
        if (signal.aborted) return;
        current = counted.revealed === view().revealed;
        if (current) counting = undefined;
        // Figures from before the first click say nothing of the board that it made.
        if (current || counted.revealed > 0) show({ odds: { chances, current } });
      }
    } catch (error) {
      if (signal.aborted) return;
      dropOdds();
      complain(m.oddsFailed({ why: messageOfError(error) }));
    }
  }

  function dropOdds(): void {
    counting?.abort();
    counting = undefined;
    show({ odds: null });
  }

  return {
    snapshot: coaching.snapshot,
    subscribe: coaching.subscribe,
    follow() {
      const { revealed, ending, last } = view();
      // Marks change nothing that the solver goes by.
      const position = `${revealed} ${ending?.outcome}`;
      if (position === followed) return;
      followed = position;
      hint.clear();
      if (ending !== null) dropOdds();
      else if (coaching.snapshot().odds !== null) {
        if (revealed === last?.revealed) show({ odds: { chances: null, current: false } });
        void count();
      }
      if (ending?.outcome === "lost" && ending.layout !== null && !handle.snapshot().refereed) {
        hindsight.start(async (options) => {
          const found = await runner.run("hindsight", view(), options);
          if (found === null || !view().rules.strict) return found;
          const { explainStrictLoss } = await import("./strictLoss.ts");
          return explainStrictLoss(view(), found, runner, options);
        });
      }
    },
    askHint(onHint) {
      if (coaching.snapshot().hint?.state === "thinking") return;
      hint.start(async (options) => {
        const found = unwrap(await runner.run("hint", view(), options));
        handle.noteHelp("hint");
        onHint(found);
        return { ...found, message: hintMessage(view(), found) };
      });
    },
    toggleOdds() {
      if (coaching.snapshot().odds !== null) return dropOdds();
      handle.noteHelp("odds");
      void count();
    },
    close() {
      hint.clear();
      hindsight.clear();
      dropOdds();
    },
  };
}
