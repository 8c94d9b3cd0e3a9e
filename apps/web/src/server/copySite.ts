// Makes the copy of the site that `pegbox site` writes. Next fixes a site's path when it builds, so
// the copy's path is put into the built files, and nothing has to be built again.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, extname, join, relative, sep } from "node:path";
import { sitePath } from "../frame/sitePath.ts";
import { SITE } from "./siteFolder.ts";

/** Compressed copies, tables, and the data that Next's router loads on the way to one. */
const SERVER_ONLY = /\.(br|gz)$|^table\/|^_not-found|(?<!NOTICES)\.txt$/;
/** Next cuts a page's data into scripts at any character, even within an address. */
const SEAM = '"])</script><script>self.__next_f.push([1,"';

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
      return (
        movedAssets(
          `${contents}`
            .replaceAll(SEAM, "")
            .replace(/( (?:href|src)=")(\/(?!_next\/)[^"]*)/g, moved)
            // The icons and the manifest, in the page's data. There a SiteLink places itself.
            .replace(/(\\"href\\":\\")(\/[\w-]+\.[^\\]*)/g, moved),
        )
          // After the character set, which must come first.
          .replace(/<meta charset[^>]*>/i, `$&<script>${declaration}</script>`)
      );
    default:
      return contents;
  }
}
