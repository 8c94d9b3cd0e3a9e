// Compiles the kernel into a module that holds its bytes, so that loading it needs no I/O.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const OUTPUT = new URL("../generated/kernel.ts", import.meta.url);

const { error } = await asc.main(["--baseDir", fileURLToPath(new URL(".", import.meta.url))], {
  stderr: process.stderr,
  writeFile(_name, bytes) {
    mkdirSync(new URL(".", OUTPUT), { recursive: true });
    writeFileSync(
      OUTPUT,
      `// Built from ../kernel.\nexport const KERNEL_BYTES = new Uint8Array([${bytes}]);\n`,
    );
  },
});
if (error) process.exit(1);
