import { unwrap } from "@pegbox/core";
import type { Board, Strategy } from "@pegbox/core/mastermind";
import type { Plan } from "@pegbox/core/mastermind/solver";
import { createPonderer, type Thought } from "@pegbox/play";
import { useEffect, useState } from "react";
import { thinker } from "../thinker.ts";

export interface Order {
  readonly board: Board;
  readonly strategies: readonly Strategy[];
  readonly maxGuesses: number | undefined;
}

export type Plans = Readonly<Partial<Record<Strategy, Thought<Plan>>>>;

/** Computes an order's strategies in the worker, one after another. A new order stops the last. */
export function usePlans(): {
  order: Order | null;
  plans: Plans;
  compute(order: Order): void;
  stop(): void;
} {
  const [order, setOrder] = useState<Order | null>(null);
  const [plans, setPlans] = useState<Plans>({});
  useEffect(() => thinker.close, []);
  const [ponderers] = useState(() => new Map<Strategy, ReturnType<typeof createPonderer<Plan>>>());

  // Last first, or stopping the running job would start the next one.
  function clear(chosen: (strategy: Strategy) => boolean): void {
    for (const [strategy, ponderer] of [...ponderers].reverse()) {
      if (!chosen(strategy)) continue;
      ponderer.clear();
      ponderers.delete(strategy);
    }
  }

  function compute(next: Order): void {
    clear(() => true);
    setOrder(next);
    const { board, maxGuesses } = next;
    for (const strategy of next.strategies) {
      const ponderer = createPonderer<Plan>((thought) =>
        setPlans((before) => ({ ...before, [strategy]: thought ?? undefined })),
      );
      ponderers.set(strategy, ponderer);
      ponderer.start(async (options) =>
        unwrap(await thinker.run("plan", { board, strategy, maxGuesses }, options)),
      );
    }
  }

  return { order, plans, compute, stop: () => clear((at) => plans[at]?.state === "thinking") };
}
