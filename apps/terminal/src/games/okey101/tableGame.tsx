import { BOTS } from "@pegbox/core/okey";
import type { Okey101 } from "@pegbox/core/okey101";
import { OPTIONS } from "@pegbox/core/okey101/rules";
import { t } from "@pegbox/messages/okey-entry";
import type { JobRunner } from "@pegbox/play";
import type { Okey101Jobs } from "@pegbox/play/games/okey101";
import { ruleFacts } from "@pegbox/play/games/okey101/screen";
import { rulesForm } from "../../frame/rulesForm.ts";
import type { TableGame } from "../../frame/tableGame.ts";
import { createWorkerRunner } from "../../frame/workers.ts";
import { rulesAsked } from "./flags.ts";
import { playInLines } from "./plain/lineMode.ts";

// With hints off it never starts its worker.
const runner: JobRunner<Okey101Jobs> = createWorkerRunner("okey101-worker");

export const tableGame: TableGame<Okey101> = {
  rulesOf: rulesAsked,
  form: rulesForm(OPTIONS),
  facts: ruleFacts,
  bots: BOTS.map((level) => ({ level, label: t.botLevel({ level }) })),
  playLineMode: (handle, io) => playInLines(handle, runner, io),
  async loadMatch() {
    const { Game } = await import("./screen/Game.tsx");
    return ({ handle, again, menu }) => (
      <Game handle={handle} runner={runner} again={again} exits={[menu]} />
    );
  },
};
