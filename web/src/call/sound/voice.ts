import { decode, SAMPLE_RATE } from "./adpcm";
import { JitterBuffer } from "./jitter";
import { Meter } from "./meter";
import { Resampler } from "./resampler";

/**
 * One friend's sound. At full volume an audio element plays it, which every echo canceller knows
 * of. At any other it goes through a gain, because an iPhone ignores an element's volume. The
 * element then runs on muted: without one, Chromium gives Web Audio nothing of a remote track.
 */
export class Voice {
  readonly meter: Meter;
  readonly #element = new Audio();
  readonly #trackGain: GainNode;
  readonly #packetGain: GainNode;
  #source: MediaStreamAudioSourceNode | undefined;
  readonly #jitter = new JitterBuffer();
  readonly #resampler: Resampler;

  constructor(private readonly context: AudioContext) {
    this.meter = new Meter(context);
    this.#resampler = new Resampler(SAMPLE_RATE, context.sampleRate);
    this.#trackGain = new GainNode(context, { gain: 0 });
    this.#packetGain = new GainNode(context);
    this.#trackGain.connect(context.destination);
    this.#packetGain.connect(context.destination);
  }

  /** The browser has not let it start, or has stopped it. */
  get stalled(): boolean {
    return this.#source?.mediaStream.active === true && this.#element.paused;
  }

  playTrack(track: MediaStreamTrack): void {
    const mediaStream = new MediaStream([track]);
    this.#source?.disconnect();
    this.#source = new MediaStreamAudioSourceNode(this.context, { mediaStream });
    this.#source.connect(this.#trackGain);
    this.#source.connect(this.meter.input);
    this.#element.srcObject = mediaStream;
    this.wake();
  }

  /** This needs no AudioWorklet, which a page on plain HTTP does not have. */
  playPacket(packet: string): void {
    const { context } = this;
    const decoded = context.state === "running" && decode(packet);
    if (!decoded) return;
    const samples = this.#resampler.convert(decoded);
    const buffer = context.createBuffer(1, samples.length, context.sampleRate);
    buffer.getChannelData(0).set(samples);
    const start = this.#jitter.place(context.currentTime, buffer.duration);
    if (start === undefined) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#packetGain);
    source.connect(this.meter.input);
    // A start between two samples would click.
    source.start(Math.round(start * context.sampleRate) / context.sampleRate);
  }

  adjust(volume: number, speaker: string): void {
    this.#element.muted = volume !== 1;
    this.#trackGain.gain.value = volume === 1 ? 0 : volume;
    this.#packetGain.gain.value = volume;
    if (this.#element.sinkId !== speaker) this.#element.setSinkId?.(speaker).catch(() => {});
  }

  /** If this is refused, it stays `stalled`. */
  wake(): void {
    if (this.stalled) this.#element.play().catch(() => {});
  }

  close(): void {
    this.#element.srcObject = null;
    for (const node of [this.#source, this.#trackGain, this.#packetGain]) node?.disconnect();
  }
}
