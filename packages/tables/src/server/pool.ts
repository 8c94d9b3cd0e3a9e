import type { Jobs, Thinker } from "@pegbox/play";

/** More than the cores on a small host, so that a quick bot does not queue behind a slow one. */
const WORKERS = 4;

export interface Pool {
  thinkerFor(game: string): Thinker<Jobs>;
  close(): void;
}

/** Gives each job to the least busy worker. A worker starts only when it is first needed. */
export function createPool(newThinker: () => Thinker<Jobs>): Pool {
  const members = Array.from({ length: WORKERS }, () => ({ thinker: newThinker(), busy: 0 }));

  function close(): void {
    for (const { thinker } of members) thinker.close();
  }

  return {
    close,
    thinkerFor: (game) => ({
      close,
      run(job, input, options) {
        const member = members.reduce((best, next) => (next.busy < best.busy ? next : best));
        member.busy++;
        return member.thinker
          .run(`${game}/${job}`, input, options)
          .finally(() => member.busy--) as Promise<never>;
      },
    }),
  };
}
