import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";

const CHUNKS = join(import.meta.dirname, "..", "dist", "site", "_next", "static", "chunks");
const RELEASED_WORKER = "/_next/static/service-worker/sw.js";

/** How the build in hand is passed off as another version, which shares no script with it. */
interface Version {
  /** Where its scripts and styles are. */
  folder: string;
  edit?(text: string): string;
  /** Scripts that only it has, by path. */
  scripts?: Record<string, string>;
}

export const CURRENT: Version = { folder: "chunks" };

export const NEXT: Version = {
  folder: "second",
  edit: (text) => text.replace(/(?<=version:["`])\w{16}/, "second"),
};

/** Today's pages, kept by the first release's service worker at the address that it had. */
export function released(): Version {
  const files = readdirSync(CHUNKS)
    .filter((name) => /\.(js|css)$/.test(name))
    .map((name) => `/_next/static/first/${name}`);
  const build = { version: "first", pages: ["/", "/mastermind"], files };
  return {
    folder: "first",
    edit: (text) =>
      text.replace(
        /(?<=register\()[^;]*?"\/sw\.js"\)/,
        `"${RELEASED_WORKER}",{scope:"/",updateViaCache:"none"}`,
      ),
    scripts: {
      [RELEASED_WORKER]: readFileSync(
        join(import.meta.dirname, "golden", "service-worker-1.js"),
        "utf8",
      ),
      "/offline.js": `self.BUILD = ${JSON.stringify(build)};`,
    },
  };
}

/** The site at `real` as one version, until `update` makes it another. */
export async function startChangingSite(real: string, first: Version) {
  let version = first;

  async function answerTo(url: string) {
    const { folder, scripts = {} } = version;
    if (url in scripts)
      return new Response(scripts[url], { headers: { "Content-Type": "text/javascript" } });
    const asked = /^\/_next\/static\/(chunks|first|second)\//.exec(url)?.[1] ?? folder;
    if (asked !== folder) return new Response(null, { status: 404 });
    return fetch(real + url.replace(`/static/${folder}/`, "/static/chunks/"));
  }

  const server = createServer(async ({ url = "" }, response) => {
    const { folder, edit = String } = version;
    const answer = await answerTo(url);
    const type = answer.headers.get("content-type") ?? "";
    let body: Buffer | string = Buffer.from(await answer.arrayBuffer());
    if (type.match(/html|javascript/))
      body = edit(`${body}`.replaceAll("static/chunks/", `static/${folder}/`));
    const headers = { "Cache-Control": "no-store", "Service-Worker-Allowed": "/" };
    response.writeHead(answer.status, { ...headers, "Content-Type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    update(next: Version) {
      version = next;
    },
    stop: () => server.close().closeAllConnections(),
  };
}
