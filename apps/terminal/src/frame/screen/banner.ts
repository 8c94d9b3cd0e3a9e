import { createContext } from "react";
import type { Offer } from "./KeyLine.tsx";

/** What surrounds a page, such as an online table, says in its header and adds to its keys. */
export interface Banner {
  /** Painted. */
  readonly text: string;
  readonly offer?: Offer;
  /** Painted lines for above the keys. A single one takes the place of a blank note, if there is one. */
  readonly foot?: readonly string[];
}

export const BannerContext = createContext<Banner | null>(null);
