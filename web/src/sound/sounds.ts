import type { Voice } from "./synthesis";

const thud = (pitch: number, gain: number, length: number, at = 0): Voice[] => [
  { source: "tone", pitch, to: pitch / 2, gain, length, at },
  { source: "hiss", pitch: pitch * 4, gain, length: length / 3, at },
];

/** Its overtones are out of tune with each other, as struck metal's are. */
const bell = (pitch: number, gain: number, length: number, at = 0): Voice[] =>
  [1, 2, 2.76].map((overtone, rank) => ({
    source: "tone",
    pitch: pitch * overtone,
    gain: gain / 3 ** rank,
    length: length / (rank + 1),
    at,
  }));

const peal = (pitches: number[], apart: number, gain: number, length: number) =>
  pitches.flatMap((pitch, place) => bell(pitch, gain, length, place * apart));

const rush = (pitch: number, to: number, gain: number, length: number, at = 0): Voice => ({
  source: "hiss",
  pitch,
  to,
  gain,
  length,
  at,
  attack: length / 3,
});

const growl = (pitch: number, to: number, gain: number, length: number): Voice[] =>
  [1, 1.06].map((apart) => ({
    ...rush(pitch * apart, to * apart, gain, length),
    source: "buzz",
  }));

const clicks = (times: number[], pitch: number, gain: number): Voice[] =>
  times.map((at, place) => ({
    source: "hiss",
    pitch: pitch * (1 + (place % 3) / 5),
    gain: gain * 0.9 ** place,
    length: 0.035,
    attack: 0.001,
    at,
  }));

export const SOUNDS = {
  turn: peal([587, 880], 0.16, 0.24, 1.1),
  ping: bell(1175, 0.14, 0.6),
  chat: [{ source: "tone", pitch: 620, to: 930, gain: 0.14, length: 0.14 }],
  step: [...thud(190, 0.12, 0.09), ...thud(165, 0.1, 0.09, 0.12)],
  dice: clicks([0, 0.05, 0.13, 0.24, 0.29, 0.41, 0.5, 0.56, 0.6], 1900, 0.42),
  card: [rush(1200, 3200, 0.6, 0.16), ...clicks([0.15], 900, 0.5)],
  swing: [rush(500, 2200, 0.7, 0.22)],
  bow: [
    { source: "buzz", pitch: 230, to: 180, gain: 0.14, length: 0.2 },
    rush(2600, 900, 0.3, 0.3),
  ],
  gun: [...thud(170, 0.22, 0.2), { source: "hiss", pitch: 2000, to: 400, gain: 0.3, length: 0.3 }],
  spell: [rush(600, 3000, 0.3, 0.4), ...peal([784, 1047, 1397], 0.06, 0.07, 0.4)],
  kill: [...thud(150, 0.24, 0.24), ...clicks([0.02, 0.06], 800, 0.3)],
  door: [...thud(140, 0.22, 0.2), ...growl(190, 260, 0.09, 0.45)],
  clang: peal([698, 698], 0.18, 0.13, 0.5),
  prize: peal([659, 831, 988], 0.08, 0.12, 0.7),
  fire: [rush(250, 900, 1.3, 1.5), ...clicks([0.3, 0.42, 0.6, 0.67, 0.9, 1.1], 2400, 0.2)],
  drum: [...thud(120, 0.26, 0.4), ...thud(104, 0.28, 0.6, 0.24)],
  march: [0, 0.22, 0.46, 0.68].flatMap((at) => [
    ...thud(125, 0.11, 0.14, at),
    rush(700, 400, 0.28, 0.2, at),
  ]),
  groan: growl(104, 74, 0.24, 0.8),
  bite: [...growl(150, 90, 0.24, 0.35), ...clicks([0.16, 0.2], 1300, 0.4)],
  wound: [...thud(135, 0.3, 0.3), rush(1800, 500, 0.4, 0.16)],
  toll: bell(196, 0.24, 2),
  won: peal([392, 494, 587, 784], 0.17, 0.17, 1.5),
  lost: peal([294, 233, 196, 147], 0.3, 0.18, 1.4),
} satisfies Record<string, Voice[]>;

export type Sound = keyof typeof SOUNDS;
