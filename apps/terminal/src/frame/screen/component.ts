import type { ReactElement } from "react";

/** Typed as a method, so that one game's component may stand where any game's is wanted. */
export type Component<Props> = { draw(props: Props): ReactElement }["draw"];
