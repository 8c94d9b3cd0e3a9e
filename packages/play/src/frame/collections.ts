export type Collections = Readonly<Record<"open" | "finished" | "damaged" | "screens", string>>;

/** Finished games stand apart, so that having thousands of them costs nothing during play. */
export function collectionsOf(game: string): Collections {
  return {
    open: `${game}/open`,
    finished: `${game}/finished`,
    damaged: `${game}/damaged`,
    screens: `${game}/screens`,
  };
}
