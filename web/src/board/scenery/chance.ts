import type { Point } from "../geometry/shapes";

export type Hsl = readonly [hue: number, saturation: number, lightness: number];

/** Luck that its labels decide, so that every player sees the same board. */
export class Chance {
  #state: number;

  constructor(...labels: (string | number)[]) {
    this.#state = [...labels.join("/")].reduce(
      (hash, letter) => Math.imul(hash, 131) + letter.charCodeAt(0),
      7,
    );
  }

  /** A Weyl sequence through an integer hash: plenty for cobbles. */
  between(low: number, high: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + (((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (high - low);
  }

  /** Luck for one part of a job. However much of it is used, the next part's stays the same. */
  branch(): Chance {
    const branch = new Chance();
    branch.#state = this.between(0, 2 ** 32) | 0;
    return branch;
  }

  within(spread: number): number {
    return this.between(-spread, spread);
  }

  happens(likelihood: number): boolean {
    return this.between(0, 1) < likelihood;
  }

  pick<T>(choices: readonly [T, ...T[]]): T {
    return choices[Math.floor(this.between(0, choices.length))] ?? choices[0];
  }

  shuffled<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, place: this.between(0, 1) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  }

  shade([hue, saturation, lightness]: Hsl, spread: number): string {
    const [h, s, l] = [hue + this.within(spread), saturation + this.within(spread / 2), lightness];
    return `hsl(${h} ${Math.max(0, s)}% ${l + this.within(spread)}%)`;
  }
}

/** The luck of a spot, which nothing drawn elsewhere changes. */
export type Luck = (spot: Point) => Chance;

export const luckOf =
  (layer: string, corner: Point): Luck =>
  ({ x, y }) =>
    new Chance(layer, x - corner.x, y - corner.y);

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
