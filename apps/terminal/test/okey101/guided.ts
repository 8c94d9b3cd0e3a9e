export const GUIDED = "okey101 --guide --pace instant";

/** Types each step's keys, and waits for what they lead to. */
export async function walk(terminal, ...steps: [keys: string, shows: string | RegExp][]) {
  for (const [keys, shows] of steps) {
    if (keys !== "") terminal.type(keys);
    await terminal.see(shows);
  }
}

/** Plays the guided hand up to the discard that lets the learner open. */
export function toTheTake(terminal) {
  return walk(
    terminal,
    ["", "Choose Sort"],
    ["s", "90 of 101"],
    ["\r", "D Draw"],
    ["d", "Enter Discard K3"],
    ["\r", "T Take K11"],
  );
}
