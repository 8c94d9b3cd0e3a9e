import { ok, type Result, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/terminal-commands";

/**
 * The lines of a stream that are not blank, however they end. A line past the limit is refused
 * as soon as it gets there, and the rest of it is dropped unread.
 */
export async function* readLines(
  chunks: AsyncIterable<string>,
  longest: number,
): AsyncGenerator<Result<string>, void> {
  let line = "";
  let dropping = false;
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split(/[\r\n]/).entries()) {
      if (index > 0) {
        // Trimming takes a byte order mark too.
        if (line.trim() !== "") yield ok(line.trim());
        line = "";
        dropping = false;
      }
      if (dropping) continue;
      line += piece;
      if (line.length <= longest) continue;
      line = "";
      dropping = true;
      yield refuse("too-long", m.lineTooLong({ longest }));
    }
  }
  if (line.trim() !== "") yield ok(line.trim());
}
