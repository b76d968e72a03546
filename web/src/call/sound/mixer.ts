import type { SeatId } from "../../protocol/types";
import { Voice } from "./voice";

interface Settings {
  volume(seat: SeatId): number;
  speaker(): string;
}

/** Only Chromium has this, and only there is a choice of speakers offered. */
type Routed = AudioContext & { sinkId?: string; setSinkId?(id: string): Promise<void> };

/** All the friends' voices. */
export class Mixer {
  readonly #voices = new Map<SeatId, Voice>();

  constructor(
    private readonly context: Routed,
    private readonly settings: Settings,
  ) {}

  get blocked(): boolean {
    const voices = [...this.#voices.values()];
    return this.context.state !== "running" || voices.some(({ stalled }) => stalled);
  }

  get speaking(): SeatId[] {
    return [...this.#voices].filter(([, { meter }]) => meter.read().speaking).map(([seat]) => seat);
  }

  voice(seat: SeatId): Voice {
    const known = this.#voices.get(seat);
    if (known) return known;
    const voice = new Voice(this.context);
    this.#voices.set(seat, voice);
    this.adjust();
    return voice;
  }

  drop(seat: SeatId): void {
    this.#voices.get(seat)?.close();
    this.#voices.delete(seat);
  }

  adjust(): void {
    const speaker = this.settings.speaker();
    if (this.context.sinkId !== speaker) this.context.setSinkId?.(speaker).catch(() => {});
    for (const [seat, voice] of this.#voices) voice.adjust(this.settings.volume(seat), speaker);
  }

  /** Starts what autoplay rules or a locked screen have stopped. It works best inside a click. */
  wake(): void {
    if (this.context.state !== "running") this.context.resume().catch(() => {});
    for (const voice of this.#voices.values()) voice.wake();
  }
}
