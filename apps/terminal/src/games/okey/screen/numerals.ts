const SIGNS = "0123456789()";

const ROWS = [
  "┏━┓,╺┓ ,┏━┓,┏━┓,╻ ╻,┏━╸,┏━┓,┏━┓,┏━┓,┏━┓,╲ ┃, ╱",
  "┃ ┃, ┃ ,┏━┛, ━┫,┗━┫,┗━┓,┣━┓,  ┃,┣━┫,┗━┫,━━◆,━━",
  "┗━┛,╺┻╸,┗━╸,┗━┛,  ╹,┗━┛,┗━┛,  ╹,┗━┛,┗━┛,╱ ┃, ╲",
].map((row) => row.split(","));

/** Digits, or a false joker's "()", as three rows of text. */
export function numeralsOf(text: string): string[] {
  return ROWS.map((row) => [...text].map((sign) => row[SIGNS.indexOf(sign)]).join(""));
}
