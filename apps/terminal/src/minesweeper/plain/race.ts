import { printable } from "@pegbox/core";
import type { MinesweeperRace } from "@pegbox/core/minesweeper/race";
import type { Sitting } from "@pegbox/play";
import { describeRace, ownBoard, racersOf } from "@pegbox/play/minesweeper/race";
import type { Talk } from "../../frame/plain/talk.ts";
import { playInLines } from "./lineMode.ts";

/** Plays a seat's board in line mode, with everyone's progress before each question. */
export async function raceInLines(sitting: Sitting<MinesweeperRace>, talk: Talk): Promise<void> {
  const progress = (): string => {
    const racers = racersOf(sitting.snapshot()).map(({ name, state }) => `${name} ${state}`);
    return printable(`Progress: ${racers.join(", ")}.`);
  };
  const verdict = (): string => printable(describeRace(sitting.snapshot()) ?? "");
  if (sitting.snapshot().view.own !== null) {
    const ended = await playInLines(ownBoard(sitting), {
      ...talk,
      ask(question) {
        talk.say(progress());
        return talk.ask(question);
      },
    });
    if (!ended) return;
  }
  if (!sitting.snapshot().status.over) talk.say(verdict());
  await sitting.settled();
  talk.say(progress(), verdict());
}
