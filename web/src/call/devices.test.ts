import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Devices } from "./devices";
import { usePreferences } from "./preferences";
import { OUT_OF_THE_CALL, useCall } from "./state";

class Track extends EventTarget {
  readyState = "live";

  constructor(readonly label: string) {
    super();
  }

  stop() {
    this.readyState = "ended";
  }

  end() {
    this.stop();
    this.dispatchEvent(new Event("ended"));
  }
}

class Microphones extends EventTarget {
  plugged = ["built-in", "headset"];
  readonly tracks: Track[] = [];

  get live() {
    return this.tracks.filter((it) => it.readyState === "live");
  }

  async plug(...plugged: string[]) {
    this.plugged = plugged;
    for (const track of this.live) if (!plugged.includes(track.label)) track.end();
    this.dispatchEvent(new Event("devicechange"));
    await settle();
  }

  enumerateDevices = async () => this.plugged.map((deviceId) => ({ kind: "audioinput", deviceId }));

  async getUserMedia({ audio }: { audio: { deviceId?: { exact: string } } }) {
    const id = audio.deviceId?.exact ?? this.plugged[0];
    if (!id || !this.plugged.includes(id)) throw new DOMException("", "NotFoundError");
    const track = new Track(id);
    this.tracks.push(track);
    return { getTracks: () => [track] };
  }
}

const settle = () => new Promise((resolve) => setTimeout(resolve));
const inUse = () => microphones.live.map(({ label }) => label);
let microphones: Microphones;
let page: EventTarget & { hidden: boolean };
let closed: AbortController;
let devices: Devices;

beforeEach(() => {
  microphones = new Microphones();
  page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("navigator", { mediaDevices: microphones });
  vi.stubGlobal("document", page);
  useCall.setState({ ...OUT_OF_THE_CALL, devices: [] });
  usePreferences.setState({ microphone: "headset" });
  closed = new AbortController();
  devices = new Devices(closed.signal);
});
afterEach(() => closed.abort());

test("an unplugged headset gives way to the built-in microphone, until it is back", async () => {
  await devices.microphone.open();
  await microphones.plug("built-in");
  expect(inUse()).toEqual(["built-in"]);
  await microphones.plug("built-in", "headset");
  expect(inUse()).toEqual(["headset"]);
});

test("a microphone plugged in after there was none waits for a click", async () => {
  await devices.microphone.open();
  await microphones.plug();
  expect(useCall.getState().microphone).toEqual({ fault: "missing" });
  await microphones.plug("headset");
  expect([useCall.getState().microphone, inUse()]).toEqual([{}, []]);
});

test("choosing a microphone opens none that was closed", async () => {
  await microphones.plug("built-in", "headset");
  usePreferences.setState({ microphone: "built-in" });
  await settle();
  expect(microphones.tracks).toEqual([]);
});

test("a microphone allowed only after the call was left is let go", async () => {
  const opening = devices.microphone.open();
  closed.abort();
  await opening;
  expect(microphones.tracks.map(({ readyState }) => readyState)).toEqual(["ended"]);
});

test("a microphone that a locked screen took comes back with the page", async () => {
  await devices.microphone.open();
  await settle();
  page.hidden = true;
  microphones.live[0]?.end();
  await settle();
  expect(inUse()).toEqual([]);
  page.hidden = false;
  page.dispatchEvent(new Event("visibilitychange"));
  await settle();
  expect(inUse()).toEqual(["headset"]);
});
