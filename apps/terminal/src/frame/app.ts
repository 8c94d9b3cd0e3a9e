import { deriveSeed } from "@pegbox/core";
import { freshSeed, type Store } from "@pegbox/play";
import { dataFolder } from "./dataFolder.ts";
import { createFileStore } from "./fileStore.ts";

/** What the program provides to every game. */
export interface AppServices {
  readonly store: Store;
  /** Whether the player chose the seed. */
  readonly seeded: boolean;
  /** The seed for a new match. Under `--seed`, the whole series repeats. */
  nextSeed(): string;
}

export function openServices(seed: string | undefined): AppServices {
  let dealt = 0;
  return {
    store: createFileStore(dataFolder()),
    seeded: seed !== undefined,
    nextSeed() {
      if (seed === undefined) return freshSeed();
      return dealt++ === 0 ? seed : deriveSeed(seed, "match", dealt);
    },
  };
}
