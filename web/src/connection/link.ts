import { HEARTBEAT_SECONDS } from "../protocol/ids";
import type { ClientMessage, ServerMessage } from "../protocol/types";
import { backoff } from "./backoff";

/** Three heartbeats missed. */
export const SILENCE_MS = 3 * HEARTBEAT_SECONDS * 1000;
/** The first answer is a whole snapshot, perhaps over a poor network. */
const OPENING_MS = 15_000;
/** On a slow uplink the call's sound is dropped, so that no input waits behind it. */
const MOST_BUFFERED_BEFORE_SOUND = 8192;

interface Listener {
  opened(): void;
  heard(message: ServerMessage): void;
  lost(): void;
}

/** A WebSocket that opens again whenever it closes or falls silent, until it is told to close. */
export class Link {
  #socket: WebSocket | undefined;
  /** The watchdog while there is a socket, and the next attempt while there is none. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  readonly #closed = new AbortController();

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.#closed;
    const hurry = () => this.#socket ?? this.#open();
    window.addEventListener("online", hurry, { signal });
    window.addEventListener("visibilitychange", hurry, { signal });
    window.addEventListener("offline", () => this.#lose(), { signal });
    this.#open();
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    const isSound = message.type === "call-out" && message.sound;
    if (isSound && this.#socket.bufferedAmount > MOST_BUFFERED_BEFORE_SOUND) return;
    this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#closed.abort();
    this.#drop();
  }

  #open(): void {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#after(OPENING_MS, () => this.#lose());
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "snapshot") this.#failures = 0;
      this.#after(SILENCE_MS, () => this.#lose());
      this.listener.heard(message);
    };
  }

  #lose(): void {
    this.#drop();
    this.#after(backoff(this.#failures++), () => this.#open());
    this.listener.lost();
  }

  /** A dead socket can take minutes to report that it has closed, so it is not waited for. */
  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #after(delay: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
