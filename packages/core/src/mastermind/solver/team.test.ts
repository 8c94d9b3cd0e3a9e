import { expect, it } from "vitest";
import { createTeamNotes, openNotes } from "./team.ts";

it("a full bucket of notes loses the least, and a half-written note reads as none", () => {
  const buffer = createTeamNotes();
  const notes = openNotes(buffer);
  const firsts = [30, 10, 40, 20, 5];
  for (const [index, first] of firsts.entries()) notes.writeNote(0, index + 1, 7, first, index);
  const read = () => firsts.map((_, index) => notes.readNote(0, index + 1, 7, 0));
  expect(read()).toEqual([30, 0, 40, 20, 5]);
  expect(notes.readNote(0, 4, 7, 1)).toBe(3);

  new Int32Array(buffer)[0] = 31;
  expect(read()).toEqual([0, 0, 40, 20, 5]);
});
