/** Runs on the audio thread, where a busy page cannot make it miss a sample. */

import { Packer } from "./packer";

declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

registerProcessor(
  "packer",
  class extends AudioWorkletProcessor {
    readonly #packer = new Packer(sampleRate, (packet) => this.port.postMessage(packet));

    process([channels]: Float32Array[][]): boolean {
      if (channels?.[0]) this.#packer.add(channels[0]);
      return true;
    }
  },
);
