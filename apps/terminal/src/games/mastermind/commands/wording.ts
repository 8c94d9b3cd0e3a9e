import { answersByEar } from "../../../frame/screenReader.ts";
import { rulesOf } from "../flags.ts";
import type { CommandFlags } from "./flags.ts";

/** How a command words its lines: as they are or, for a screen reader, with the pegs named. */
export async function wordingFor(flags: CommandFlags): Promise<(line: string) => string> {
  if (!(await answersByEar(flags))) return (line) => line;
  const { speakNotation } = await import("../plain/speech.ts");
  return (line) => speakNotation(line, rulesOf(flags));
}
