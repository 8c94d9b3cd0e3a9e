// Load this before Pegbox, by --import or as a page's first script, and it speaks a pseudo-language:
// English with every letter swapped for one that looks like it and is as wide.
globalThis.pegboxPseudo = (words) =>
  words.replace(/[a-z]/gi, (letter) =>
    "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúʋŵӿýžÁƁÇÐÉƑĜĤÍĴĶĻƜÑÓÞǪŔŠŢÚƲŴӾÝŽ".charAt(
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ".indexOf(letter),
    ),
  );
