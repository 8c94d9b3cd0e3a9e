import { wantsSound } from "./look.ts";

/** Pitches in hertz, each begun `gap` seconds after the last and left to ring. */
const TUNES = {
  move: { pitches: [392], gap: 0, ring: 0.09 },
  turn: { pitches: [659, 880], gap: 0.13, ring: 0.5 },
  win: { pitches: [523, 659, 784, 1047], gap: 0.09, ring: 0.6 },
  loss: { pitches: [330, 262], gap: 0.16, ring: 0.45 },
} as const;

export type Sound = keyof typeof TUNES;

/** A struck wooden bar has a faint overtone two octaves up, which dies first. */
const PARTIALS = [
  { ratio: 1, volume: 0.16, lasts: 1 },
  { ratio: 4, volume: 0.03, lasts: 0.3 },
] as const;

let audio: AudioContext | undefined;

/** Silent unless the player has switched sound on. */
export function playSound(sound: Sound): void {
  // Before the first click or key a browser would hold the notes back, and then play them all.
  if (!wantsSound() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  const { pitches, gap, ring } = TUNES[sound];
  for (const [place, pitch] of pitches.entries()) {
    const start = audio.currentTime + place * gap;
    for (const { ratio, volume, lasts } of PARTIALS) {
      const end = start + ring * lasts;
      const tone = new OscillatorNode(audio, { frequency: pitch * ratio });
      const level = new GainNode(audio, { gain: 0 });
      level.gain.setValueAtTime(0, start);
      level.gain.linearRampToValueAtTime(volume, start + 0.004);
      level.gain.exponentialRampToValueAtTime(0.0001, end);
      tone.connect(level).connect(audio.destination);
      tone.start(start);
      tone.stop(end);
    }
  }
}
