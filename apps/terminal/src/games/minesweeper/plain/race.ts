import { printable } from "@pegbox/core";
import type { MinesweeperRace } from "@pegbox/core/minesweeper/race";
import { t } from "@pegbox/messages/minesweeper-race";
import type { MatchHandle } from "@pegbox/play";
import { describeRace, ownBoard, racersOf } from "@pegbox/play/games/minesweeper/race";
import type { LineIO } from "../../../frame/plain/lineIO.ts";
import { playInLines } from "./lineMode.ts";

/** Plays a seat's board in line mode, with everyone's progress before each question. */
export async function raceInLines(handle: MatchHandle<MinesweeperRace>, io: LineIO): Promise<void> {
  const progress = (): string => {
    const racers = racersOf(handle.snapshot()).map(t.racer);
    return printable(t.progressLine({ racers }));
  };
  const verdict = (): string => printable(describeRace(handle.snapshot()) ?? "");
  if (handle.snapshot().view.own !== null) {
    const ended = await playInLines(ownBoard(handle), {
      ...io,
      ask(question) {
        io.say(progress());
        return io.ask(question);
      },
    });
    if (!ended) return;
  }
  if (!handle.snapshot().status.over) io.say(verdict());
  await handle.settled();
  io.say(progress(), verdict());
}
