import type { Device, Fault, Source } from "./state";

const WANTED: Record<Source, MediaTrackConstraints> = {
  microphone: {
    echoCancellation: true,
    noiseSuppression: true,
    autoGainControl: true,
    channelCount: 1,
  },
  camera: { width: 320, height: 240, frameRate: 15, facingMode: "user" },
};

function faultOf(error: unknown): Fault {
  const { name } = Object(error);
  if (name === "NotAllowedError" || name === "SecurityError") return "refused";
  return name === "NotFoundError" || name === "OverconstrainedError" ? "missing" : "busy";
}

interface Owner {
  /** The id of the device that the player chose, or nothing for the system's. */
  chosen(): string;
  changed(device: Device): void;
}

/** The microphone or the camera. Once it is closed or has failed, only `open` starts it again. */
export class Capture {
  #device: Device = {};
  /** The choice that the open track answers: empty if the chosen device was not there. */
  #choice = "";

  constructor(
    private readonly source: Source,
    private readonly owner: Owner,
  ) {}

  async open(): Promise<void> {
    // A phone has one device of a kind open at a time, so the old one goes first.
    const attempt: Device = { opening: true };
    this.#become(attempt);
    const opened = await this.#ask(this.owner.chosen());
    if (this.#device !== attempt) {
      opened.track?.stop();
      return;
    }
    opened.track?.addEventListener("ended", () => this.revive());
    this.#become(opened);
  }

  close(): void {
    this.#become({});
  }

  /** After an unplugged device, or a locked screen. A hidden page would be refused. */
  revive(): void {
    if (this.#device.track?.readyState === "ended" && !document.hidden) this.open();
  }

  /** Moves to the chosen device if it is among those plugged in. */
  follow(plugged: readonly string[]): void {
    const chosen = this.owner.chosen();
    const usable = !chosen || plugged.includes(chosen);
    if (this.#device.track && usable && chosen !== this.#choice) this.open();
  }

  /** A device has been plugged in. It waits for a click. */
  forgetMissing(): void {
    if (this.#device.fault === "missing") this.close();
  }

  async #ask(id: string): Promise<Device> {
    if (!navigator.mediaDevices) return { fault: "insecure" };
    const wanted = { ...WANTED[this.source], ...(id && { deviceId: { exact: id } }) };
    try {
      const kind = this.source === "camera" ? "video" : "audio";
      const [track] = (await navigator.mediaDevices.getUserMedia({ [kind]: wanted })).getTracks();
      this.#choice = id;
      return { track };
    } catch (error) {
      const fault = faultOf(error);
      return id && fault === "missing" ? this.#ask("") : { fault };
    }
  }

  #become(device: Device): void {
    this.#device.track?.stop();
    this.#device = device;
    this.owner.changed(device);
  }
}
