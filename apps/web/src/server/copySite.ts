// Makes the copy of the site that `pegbox site` writes. Next fixes a site's path when it builds, so
// the copy's path is put into the built files, and nothing has to be built again.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, extname, join, relative, sep } from "node:path";
import { sitePath } from "../frame/sitePath.ts";
import { SITE } from "./siteFolder.ts";

/** Compressed copies, and the pages of tables and of a server's errors. */
const SERVER_ONLY = /\.(br|gz)$|(^|\/)(table\/|500\.)/;

/** Writes the site for a file host that will serve `folder` at `base`: "" or "/games/pegbox". */
export async function copySite(folder: string, base: string): Promise<void> {
  const entries = await readdir(SITE, { recursive: true, withFileTypes: true });
  for (const entry of entries.filter((found) => found.isFile())) {
    const source = join(entry.parentPath, entry.name);
    const name = relative(SITE, source).replaceAll(sep, "/");
    if (SERVER_ONLY.test(name)) continue;
    // Every host serves a folder's index.html, and only some find PAGE.html for /PAGE.
    const target = join(folder, name.replace(/^(?!index\.|404\.)(.+)\.html$/, "$1/index.html"));
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, relocate(name, await readFile(source), base));
  }
  // GitHub Pages leaves out _next without this.
  await writeFile(join(folder, ".nojekyll"), "");
}

function relocate(name: string, contents: Buffer, base: string): Buffer | string {
  const declaration = `self.pegboxBase=${JSON.stringify(base)};`;
  const moved = (_: string, before: string, path: string): string => before + sitePath(path, base);
  const movedAssets = (text: string): string => text.replaceAll("/_next/", `${base}/_next/`);
  if (name === "sw.js") return declaration + contents;
  switch (extname(name)) {
    case ".js":
    case ".css":
      return movedAssets(`${contents}`);
    case ".webmanifest":
      return `${contents}`.replace(/(":\s*")(\/[^"]*)/g, moved);
    case ".html":
      return movedAssets(
        `${contents}`.replace(/( (?:href|src)=")(\/(?!_next\/)[^"]*)/g, moved),
      ).replace("<script", `<script>${declaration}</script><script`);
    default:
      return contents;
  }
}
