import type { Relay } from "../../protocol/types";

/** The STUN and TURN servers, asked for again when half of their credentials' time has gone. */
export class Credentials {
  /** None until the server has answered. */
  servers: RTCIceServer[] | undefined;
  #due = 0;
  #asking = false;

  constructor(private readonly ask: () => Promise<Relay | undefined>) {}

  /** Tells whether there are new ones. */
  async renew(): Promise<boolean> {
    if (this.#asking || Date.now() < this.#due) return false;
    this.#asking = true;
    const relay = await this.ask();
    this.#asking = false;
    if (!relay) return false;
    this.servers = relay.servers;
    this.#due = Date.now() + (relay.seconds * 1000) / 2;
    return true;
  }
}
