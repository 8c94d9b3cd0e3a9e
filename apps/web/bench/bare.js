// The least that a table could do: store one row, then tell the streams.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import Database from "libsql";

const database = new Database(join(process.env.PEGBOX_HOME, "bare.sqlite"));
database.exec(
  "pragma journal_mode = wal; pragma synchronous = full; create table moves (id, body)",
);
const insert = database.prepare("insert into moves values (?, ?)");
const streams = new Map();

const server = createServer(async (request, response) => {
  const [, , , id = randomUUID(), route] = request.url.split("/");
  if (route === "events") {
    streams.set(id, [...(streams.get(id) ?? []), response]);
    response.writeHead(200, { "content-type": "text/event-stream" }).write('data: {"moves":0}\n\n');
  } else if (route === "moves") {
    const body = await text(request);
    insert.run([id, body]);
    const table = JSON.stringify({ moves: JSON.parse(body).after + 1 });
    for (const stream of streams.get(id)) stream.write(`data: ${table}\n\n`);
    response.end(table);
  } else response.end(JSON.stringify({ id, token: "none" }));
});

server.listen(0, "127.0.0.1", () =>
  console.log(`Ready at http://127.0.0.1:${server.address().port}`),
);
