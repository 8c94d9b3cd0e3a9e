import { listBuild } from "../../offline/listBuild.ts";

export const dynamic = "force-static";

/** The service worker imports this, so a browser sees each new build as a new worker. */
export function GET(): Response {
  return new Response(`self.BUILD = ${JSON.stringify(listBuild())};`, {
    headers: { "Content-Type": "text/javascript", "Cache-Control": "no-cache" },
  });
}
