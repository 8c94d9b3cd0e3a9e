import type { Okey101Screen, ViewModel } from "@pegbox/play/games/okey101/screen";
import type { TableProps } from "../../okey/tileGame.ts";

export type Table101Props = TableProps<Okey101Screen, ViewModel>;
