import { t } from "@pegbox/messages/okey101-terminal";
import { checkChoice, choiceOf, lastChoice } from "@pegbox/play/games/okey101";
import { matchFields } from "@pegbox/play/games/okey101/options";
import type { Screens } from "../../../frame/game.ts";
import { tileScreens } from "../../okey/screen/tileScreens.tsx";
import { openMatch, startMatch } from "../match.ts";
import { Game } from "./Game.tsx";
import { lessons } from "./prose.ts";

export const screens: Screens = tileScreens({
  words: { howToPlay: t.howToPlay(), newGame: t.newGame(), matchAbout: t.matchAbout() },
  lessons,
  lastChoice,
  Game,
  matchFields,
  checkChoice,
  choiceOf,
  openMatch,
  startMatch,
});
