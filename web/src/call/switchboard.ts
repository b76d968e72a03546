import type { OpenRoom } from "../connection";
import type { Call } from "./call";
import { notify } from "./notices";
import { usePreferences } from "./preferences";
import { type Entrance, noteEntrance } from "./rejoin";
import { Roster } from "./roster";
import { isOn, OUT_OF_THE_CALL, useCall } from "./state";

/** What a player can do about the call. It is light: the machinery is fetched when first needed. */
export class Switchboard {
  readonly #roster: Roster;
  #context: AudioContext | undefined;
  #call: Call | undefined;

  constructor(private readonly room: OpenRoom) {
    this.#roster = new Roster(room, {
      isLinked: (seat) => useCall.getState().routes.get(seat) === "direct",
      displaced: () => {
        this.leave();
        notify("displaced");
      },
    });
    this.#roster.callers.subscribe((callers) => useCall.setState({ callers }));
  }

  join(entrance: Entrance = { microphone: true, muted: false, camera: false }): void {
    useCall.setState({ joined: true, muted: entrance.muted });
    this.#with((call) => call.join(entrance));
  }

  leave(): void {
    this.hangUp();
    noteEntrance(this.room.store.getState().room.code);
  }

  /** Leaves the way back for a reload. */
  hangUp(): void {
    this.#call?.close();
    this.#context?.close();
    this.#call = this.#context = undefined;
    useCall.setState(OUT_OF_THE_CALL);
  }

  toggleMicrophone(): void {
    const { microphone, muted } = useCall.getState();
    if (!isOn(microphone)) {
      useCall.setState({ muted: false });
      this.#call?.devices.microphone.open();
    } else if (!usePreferences.getState().pushToTalk) useCall.setState({ muted: !muted });
  }

  toggleCamera(): void {
    this.#with(({ devices: { camera } }) =>
      isOn(useCall.getState().camera) ? camera.close() : camera.open(),
    );
  }

  test(): void {
    if (useCall.getState().test) return;
    this.#with(async (call) => {
      await call.test().catch(() => call === this.#call && notify("testFailed"));
      const { joined, microphone } = useCall.getState();
      if (call === this.#call && !joined && microphone.track) this.hangUp();
    });
  }

  close(): void {
    this.leave();
    this.#roster.close();
    useCall.setState({ callers: new Map() });
  }

  async #with(act: (call: Call) => void): Promise<void> {
    // Safari lets sound start only inside the click itself, so this cannot wait for the import.
    this.#context ??= new AudioContext();
    const context = this.#context;
    const machinery = await import("./call").catch(() => undefined);
    if (context !== this.#context) return;
    if (!machinery) {
      this.hangUp();
      notify("notLoaded");
      return;
    }
    this.#call ??= new machinery.Call(this.room, this.#roster, context);
    act(this.#call);
  }
}
