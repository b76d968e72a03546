/** Stand-ins for a room's server and for WebRTC, for the tests. */

import { createStore } from "zustand";
import type { OpenRoom, RoomState } from "../connection";
import { Listeners } from "../connection/actions";
import type { CallIn, Relay, Role, SeatId } from "../protocol/types";

/** Passes signals on a moment later, between the tabs whose link is live. */
export class FakeRoom {
  readonly sent: { from: SeatId; to: SeatId[]; data: string }[] = [];
  #relays = 0;
  readonly #tabs: (OpenRoom & { inbox: Listeners<[CallIn]> })[] = [];

  constructor(private roles: Record<SeatId, Role>) {}

  open(seat: SeatId): OpenRoom {
    const store = createStore(() => ({ seat, link: "live" }) as RoomState);
    const inbox = new Listeners<[CallIn]>();
    const live = () => store.getState().link === "live";
    const actions: Partial<OpenRoom["actions"]> = {
      onCall: inbox.add,
      askRelay: async () => (live() ? this.#relay() : undefined),
      call: (to, data, sound) => live() && this.#pass(to, { type: "call-in", seat, data, sound }),
    };
    const tab = { store, inbox, actions: actions as OpenRoom["actions"] };
    this.#tabs.push(tab);
    this.seat(this.roles);
    return tab;
  }

  seat(roles: Record<SeatId, Role>): void {
    this.roles = roles;
    const seats = Object.entries(roles).map(([id, role]) => ({ id: Number(id), role }));
    const room = { code: "ROT-742", seats } as RoomState["room"];
    const present = this.#connected().map(({ store }) => store.getState().seat);
    for (const { store } of this.#tabs) store.setState({ room, present });
  }

  link(tab: OpenRoom, link: RoomState["link"]): void {
    tab.store.setState({ link });
    this.seat(this.roles);
  }

  #connected() {
    return this.#tabs.filter(({ store }) => store.getState().link === "live");
  }

  #relay(): Relay {
    const servers = [{ urls: ["turn:127.0.0.1"], username: `number ${++this.#relays}` }];
    return { type: "relay", id: "", servers, seconds: 3600 };
  }

  #pass(to: SeatId[], message: CallIn): void {
    this.sent.push({ from: message.seat, to, data: message.data });
    setTimeout(() => {
      for (const { store, inbox } of this.#connected()) {
        if (to.includes(store.getState().seat)) inbox.tell(message);
      }
    }, 10);
  }
}

/** Its description is its own number. An answer connects both ends, if there is a route. */
export class FakeConnection {
  static all: FakeConnection[] = [];
  static routable = true;
  connectionState: RTCPeerConnectionState = "new";
  restarts = 0;
  onconnectionstatechange = () => {};
  readonly #sdp = String(FakeConnection.all.push(this) - 1);

  constructor(public configuration: RTCConfiguration) {}

  static get open(): FakeConnection[] {
    return FakeConnection.all.filter(({ connectionState }) => connectionState !== "closed");
  }

  become(state: RTCPeerConnectionState): void {
    if (this.connectionState === "closed") return;
    this.connectionState = state;
    this.onconnectionstatechange();
  }

  async createOffer({ iceRestart }: RTCOfferOptions) {
    if (iceRestart) this.restarts++;
    return { sdp: this.#sdp };
  }

  async setRemoteDescription({ type, sdp }: RTCSessionDescriptionInit) {
    const other = FakeConnection.all[Number(sdp)];
    if (!other) throw new Error("No such description");
    if (type !== "answer" || !FakeConnection.routable) return;
    for (const end of [this, other]) end.become("connected");
  }

  createAnswer = async () => ({ sdp: this.#sdp });
  setLocalDescription = async () => {};
  addTransceiver = () => ({});
  getTransceivers = () => [];
  getConfiguration = () => this.configuration;

  setConfiguration(configuration: RTCConfiguration): void {
    this.configuration = configuration;
  }

  close(): void {
    this.connectionState = "closed";
  }
}
