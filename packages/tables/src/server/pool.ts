import type { Jobs, Thinker } from "@pegbox/play";

/** More than the cores on a small host, so that a quick bot does not queue behind a slow one. */
const WORKERS = { bots: 4, setUps: 1 };

export interface Pool {
  /** Boards are made apart from bots' moves, so that new tables cannot hold up those in play. */
  thinkerFor(game: string, work: keyof typeof WORKERS): Thinker<Jobs>;
  close(): void;
}

interface Member {
  readonly thinker: Thinker<Jobs>;
  busy: number;
}

/** Gives each job to the least busy worker. A worker starts only when it is first needed. */
export function createPool(newThinker: () => Thinker<Jobs>): Pool {
  const crewOf = (length: number): Member[] =>
    Array.from({ length }, () => ({ thinker: newThinker(), busy: 0 }));
  const crews = { bots: crewOf(WORKERS.bots), setUps: crewOf(WORKERS.setUps) };

  function close(): void {
    for (const { thinker } of Object.values(crews).flat()) thinker.close();
  }

  return {
    close,
    thinkerFor: (game, work) => ({
      close,
      run(job, input, options) {
        const member = crews[work].reduce((best, next) => (next.busy < best.busy ? next : best));
        member.busy++;
        return member.thinker
          .run(`${game}/${job}`, input, options)
          .finally(() => member.busy--) as Promise<never>;
      },
    }),
  };
}
