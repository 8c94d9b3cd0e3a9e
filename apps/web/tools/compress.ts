import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzipSync } from "node:zlib";

const TEXT = /\.(html|js|css|svg|webmanifest)$/;
/** Brotli takes seconds, and most files are the same from one build to the next. */
const CACHE = join(import.meta.dirname, "..", "node_modules", ".cache", "brotli");

/** Puts a .br and a .gz beside each text file, so that the server never has to compress. */
export async function compress(site: string): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  const names = (await readdir(site, { recursive: true })).filter((name) => TEXT.test(name));
  await Promise.all(names.map((name) => compressFile(join(site, name))));
}

async function compressFile(path: string): Promise<void> {
  const text = await readFile(path);
  await writeFile(`${path}.gz`, gzipSync(text, { level: 9 }));
  const cached = join(CACHE, createHash("sha256").update(path).update(text).digest("hex"));
  if (!existsSync(cached)) {
    await writeFile(`${cached}.part`, await promisify(brotliCompress)(text));
    await rename(`${cached}.part`, cached);
  }
  await copyFile(cached, `${path}.br`);
}
