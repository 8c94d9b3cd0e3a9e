import type { ContestFamily, Family } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";

/** How a game shows itself on the home page. */
export interface Box {
  readonly blurb: string;
  /** A glimpse of the game, for the lid. */
  readonly art: ReactNode;
  /** Other ways to begin. The ways to play with others are the same for every game. */
  readonly links: readonly { readonly href: string; readonly label: string }[];
}

export interface ContestBox extends Box {
  /** The words of its daily's card. */
  readonly daily: Readonly<Record<"title" | "blurb" | "play" | "goOn" | "see", string>>;
}

export type Boxes = { readonly [Name in Family]: Name extends ContestFamily ? ContestBox : Box };
