import { Capture } from "./capture";
import { usePreferences } from "./preferences";
import { DEVICE_KINDS, type Source, useCall } from "./state";

/** The microphone and the camera, kept in step with the player's choice and what is plugged in. */
export class Devices {
  readonly microphone = this.#capture("microphone");
  readonly camera = this.#capture("camera");

  constructor(until: AbortSignal) {
    const options = { signal: until };
    const both = [this.microphone, this.camera];
    const unfollow = usePreferences.subscribe(() => this.#follow());
    navigator.mediaDevices?.addEventListener("devicechange", () => this.#list(), options);
    for (const capture of both) {
      document.addEventListener("visibilitychange", () => capture.revive(), options);
      until.addEventListener("abort", () => capture.close());
    }
    until.addEventListener("abort", unfollow);
  }

  #capture(source: Source): Capture {
    return new Capture(source, {
      chosen: () => usePreferences.getState()[source],
      changed: (device) => {
        useCall.setState({ [source]: device });
        // Devices have names only once one of them is allowed.
        if (device.track) this.#list();
      },
    });
  }

  async #list(): Promise<void> {
    const devices = await navigator.mediaDevices.enumerateDevices();
    const before = useCall.getState().devices;
    useCall.setState({ devices });
    for (const source of ["microphone", "camera"] as const) {
      const plugged = pluggedIn(devices, source);
      if (plugged.length) this[source].forgetMissing();
      // Only a change counts, or a listed device that will not open would be tried for ever.
      if (`${plugged}` !== `${pluggedIn(before, source)}`) this[source].follow(plugged);
    }
  }

  #follow(): void {
    const { devices } = useCall.getState();
    this.microphone.follow(pluggedIn(devices, "microphone"));
    this.camera.follow(pluggedIn(devices, "camera"));
  }
}

function pluggedIn(devices: readonly MediaDeviceInfo[], source: Source): string[] {
  return devices
    .filter(({ kind }) => kind === DEVICE_KINDS[source])
    .map(({ deviceId }) => deviceId);
}
