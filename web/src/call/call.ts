import { shallow } from "zustand/shallow";
import type { OpenRoom } from "../connection";
import type { SeatId } from "../protocol/types";
import { Devices } from "./devices";
import { Mesh } from "./mesh/mesh";
import { usePreferences, volumeOf } from "./preferences";
import { type Entrance, noteEntrance } from "./rejoin";
import type { Roster } from "./roster";
import type { Showing } from "./signals";
import { echo } from "./sound/echo";
import { Mixer } from "./sound/mixer";
import { Mouth } from "./sound/mouth";
import { type CallState, isOn, useCall, voiceOf } from "./state";

const METER_MS = 100;
const NOTE_MS = 10_000;

/** The call's machinery: devices, sound and the mesh, joined up. It is fetched at the first click. */
export class Call {
  readonly devices: Devices;
  readonly #mixer: Mixer;
  readonly #mouth: Mouth;
  #mesh: Mesh | undefined;
  readonly #closed = new AbortController();
  readonly #stops: (() => void)[];

  constructor(
    private readonly room: OpenRoom,
    private readonly roster: Roster,
    private readonly context: AudioContext,
  ) {
    const { signal } = this.#closed;
    this.devices = new Devices(signal);
    this.#mouth = new Mouth(context, (packet) => this.#mesh?.sendPacket(packet));
    this.#mixer = new Mixer(context, {
      volume: (seat) => volumeOf(usePreferences.getState(), this.#code, seat),
      speaker: () => {
        const { speaker } = usePreferences.getState();
        return useCall.getState().devices.some((it) => it.deviceId === speaker) ? speaker : "";
      },
    });
    for (const event of ["click", "touchend", "keydown", "visibilitychange"]) {
      addEventListener(event, () => this.#mixer.wake(), { signal, capture: true });
    }
    const metering = setInterval(() => this.#meter(), METER_MS);
    const noting = setInterval(() => this.#note(), NOTE_MS);
    const inputs = (it: CallState) => [
      it.microphone,
      it.camera,
      it.devices,
      it.muted,
      it.held,
      it.test,
    ];
    this.#stops = [
      () => clearInterval(metering),
      () => clearInterval(noting),
      useCall.subscribe((now, before) => shallow(inputs(now), inputs(before)) || this.#apply()),
      usePreferences.subscribe(() => this.#apply()),
    ];
  }

  /** Listens at once. The browser may take long to ask about the microphone. */
  join({ microphone, camera }: Entrance): void {
    if (this.#mesh) return;
    const session = this.roster.enter(this.#showing());
    this.#mesh = new Mesh(this.room, this.roster.callers, session, {
      received: (seat, track) => {
        if (track.kind === "audio") this.#mixer.voice(seat).playTrack(track);
        else showPicture(seat, track);
      },
      heard: (seat, packet) => this.#mixer.voice(seat).playPacket(packet),
      left: (seat) => {
        this.#mixer.drop(seat);
        showPicture(seat, undefined);
      },
      changed: () => this.#send(),
    });
    if (microphone && !isOn(useCall.getState().microphone)) this.devices.microphone.open();
    if (camera) this.devices.camera.open();
    this.#apply();
  }

  /** Records the microphone and plays it back. Nobody else hears it. */
  async test(): Promise<void> {
    const { signal } = this.#closed;
    useCall.setState({ test: "recording" });
    try {
      if (!useCall.getState().microphone.track) {
        // Opened for a test, it does not go on into the call by itself.
        if (this.#mesh) useCall.setState({ muted: true });
        await this.devices.microphone.open();
      }
      const { track } = useCall.getState().microphone;
      const playing = () => signal.aborted || useCall.setState({ test: "playing" });
      if (track) await echo(this.context, track, playing);
    } finally {
      if (!signal.aborted) useCall.setState({ test: undefined });
    }
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.#closed.abort();
    this.#mesh?.close();
    this.#mouth.use(undefined, false);
    this.roster.exit();
  }

  get #code(): string {
    return this.room.store.getState().room.code;
  }

  #showing(): Showing {
    const state = useCall.getState();
    return {
      voice: voiceOf(state, usePreferences.getState().pushToTalk),
      camera: state.camera.track !== undefined,
      spared: this.#mesh?.spared ?? [],
    };
  }

  #apply(): void {
    this.#mouth.use(useCall.getState().microphone.track, this.#showing().voice === "open");
    this.#mixer.adjust();
    // An open microphone lifts the ban on autoplay, which spares a reloaded page its click.
    this.#mixer.wake();
    this.#send();
    this.#note();
  }

  #send(): void {
    const mesh = this.#mesh;
    if (!mesh) return;
    mesh.send({ audio: this.#mouth.track, video: useCall.getState().camera.track });
    this.#mouth.pack(mesh.unlinked.length > 0);
    this.roster.show(this.#showing());
    show({ routes: mesh.routes });
  }

  #meter(): void {
    const { level, speaking } = this.#mouth.meter.read();
    const own = speaking && this.#mesh && this.#mouth.track?.enabled;
    const { blocked } = this.#mixer;
    show({
      level: Math.round(level * 20) / 20,
      speaking: blocked
        ? []
        : [...this.#mixer.speaking, ...(own ? [this.room.store.getState().seat] : [])],
      blocked: blocked && useCall.getState().routes.size > 0,
    });
  }

  #note(): void {
    if (!this.#mesh) return;
    const { microphone, camera, muted } = useCall.getState();
    noteEntrance(this.#code, { microphone: isOn(microphone), camera: isOn(camera), muted });
  }
}

/** Changes only what differs, so that nothing is drawn again for an equal list. */
function show(fresh: Partial<CallState>): void {
  const state = useCall.getState();
  const changes = Object.entries(fresh).filter(
    ([key, value]) => !shallow<unknown>(state[key as keyof CallState], value),
  );
  if (changes.length) useCall.setState(Object.fromEntries(changes));
}

function showPicture(seat: SeatId, track: MediaStreamTrack | undefined): void {
  const pictures = new Map(useCall.getState().pictures);
  if (track) pictures.set(seat, track);
  else pictures.delete(seat);
  show({ pictures });
}
