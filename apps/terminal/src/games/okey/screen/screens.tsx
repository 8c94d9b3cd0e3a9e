import { t as form } from "@pegbox/messages/okey-form";
import { t } from "@pegbox/messages/okey-terminal";
import { checkChoice, choiceOf, lastChoice } from "@pegbox/play/games/okey";
import { matchFields } from "@pegbox/play/games/okey/options";
import type { Screens } from "../../../frame/game.ts";
import { openMatch, startMatch } from "../match.ts";
import { Game } from "./Game.tsx";
import { lessons } from "./prose.ts";
import { tileScreens } from "./tileScreens.tsx";

export const screens: Screens = tileScreens({
  words: {
    howToPlay: t.howToPlay(),
    newGame: t.newGame(),
    matchAbout: form.gameAbout({ guided: false }),
  },
  lessons,
  lastChoice,
  Game,
  matchFields,
  checkChoice,
  choiceOf,
  openMatch,
  startMatch,
});
