import { COLUMNS } from "@pegbox/play/games/okey";
import { NARROW, type RackShapes } from "../okey/columns.ts";

/** Twenty-two tiles and the gaps between their melds need three rows on any upright phone. */
export const SHAPES: RackShapes = [[NARROW, COLUMNS.tall]];
