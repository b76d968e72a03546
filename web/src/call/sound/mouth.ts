import { SAMPLE_RATE, toText } from "./adpcm";
import { Meter } from "./meter";
import packerUrl from "./packer.worklet.ts?worker&url";

/** This microphone's sound: as a track for WebRTC, as packets for our server, and as a level. */
export class Mouth {
  readonly meter: Meter;
  /** A copy, so that the meter and the test still hear a muted microphone. */
  track: MediaStreamTrack | undefined;
  #microphone: MediaStreamTrack | undefined;
  #source: MediaStreamAudioSourceNode | undefined;
  /** Takes out what is too high for the packets' rate. */
  readonly #filter: BiquadFilterNode;
  #packer: Promise<void> | undefined;
  #packing = false;

  constructor(
    private readonly context: AudioContext,
    private readonly send: (packet: string) => void,
  ) {
    this.meter = new Meter(context);
    this.#filter = new BiquadFilterNode(context, { frequency: 0.4 * SAMPLE_RATE });
  }

  use(microphone: MediaStreamTrack | undefined, open: boolean): void {
    if (microphone !== this.#microphone) {
      this.pack(false);
      this.track?.stop();
      this.#source?.disconnect();
      this.#microphone = microphone;
      this.track = microphone?.clone();
      this.#source =
        microphone && this.context.createMediaStreamSource(new MediaStream([microphone]));
      this.#source?.connect(this.meter.input);
    }
    if (this.track) this.track.enabled = open;
  }

  /** Packets are made only while someone needs them, and never of a muted microphone. */
  pack(needed: boolean): void {
    const packing = needed && this.track?.enabled === true;
    if (packing === this.#packing) return;
    this.#packing = packing;
    if (!packing) {
      this.#source?.disconnect(this.#filter);
      return;
    }
    this.#source?.connect(this.#filter);
    this.#packer ??= this.#startPacker().catch(() => {
      // Its file did not come. The next call tries again.
      this.#packer = undefined;
      this.pack(false);
    });
  }

  async #startPacker(): Promise<void> {
    await this.context.audioWorklet.addModule(packerUrl);
    const mono = { channelCount: 1, channelCountMode: "explicit" } as const;
    const packer = new AudioWorkletNode(this.context, "packer", mono);
    packer.port.onmessage = ({ data }) => this.#packing && this.send(toText(data));
    // It puts out silence. Safari runs only what leads to the speakers.
    this.#filter.connect(packer).connect(this.context.destination);
  }
}
