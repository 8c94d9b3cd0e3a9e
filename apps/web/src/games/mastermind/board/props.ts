import type { MastermindScreen, ViewModel } from "@pegbox/play/games/mastermind";

/** What every part of the board is given: what to draw, and whom to tell. */
export interface BoardProps {
  readonly screen: MastermindScreen;
  readonly viewModel: ViewModel;
}
