type Rgb = readonly [red: number, green: number, blue: number];

/** WCAG's two ratios. An ink gives up its hue only to reach the lower. */
const AIM = 7;
const LEAST = 4.5;
const BLACK = 16;
const WHITE = 231;
const FIRST_GREY = 232;

/** A colour's place in the 6×6×6 cube of the 256. Greys go to the nearest. */
function placeOf(colour: number): Rgb {
  const at = colour < FIRST_GREY ? colour - BLACK : 43 * Math.round((colour - FIRST_GREY) / 4.6);
  return [Math.floor(at / 36), Math.floor(at / 6) % 6, at % 6];
}

function luminanceOf(colour: number): number {
  const linear = (level: number): number => {
    const value = colour >= FIRST_GREY ? 8 + 10 * (colour - FIRST_GREY) : level && 55 + 40 * level;
    return ((value / 255 + 0.055) / 1.055) ** 2.4;
  };
  const [red, green, blue] = placeOf(colour);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

export function contrastOf(a: number, b: number): number {
  const ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The ink, made as much darker or lighter as it takes to stand out on the paper. Both are of the 256. */
export function standOut(ink: number, paper: number): number {
  const end = contrastOf(BLACK, paper) > contrastOf(WHITE, paper) ? BLACK : WHITE;
  // No channel runs out before the others, so yellow deepens to olive and not to red.
  const step = (level: number): number => {
    if (end === BLACK) return level > 1 ? level - 1 : level;
    return Math.min(level + 1, 5);
  };
  let colour = ink;
  for (let steps = 0; steps < 4 && contrastOf(colour, paper) < AIM; steps++) {
    const [red, green, blue] = placeOf(colour);
    colour = BLACK + 36 * step(red) + 6 * step(green) + step(blue);
  }
  return contrastOf(colour, paper) < LEAST ? end : colour;
}
