/** OSC 52 asks the terminal to fill the clipboard, and so works over SSH too. It gives no answer. */
export function copyToClipboard(text: string): void {
  process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
}
