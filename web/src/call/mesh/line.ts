import type { Description, PairSignal } from "../signals";
import { type Reception, VOICE_BITS } from "./budget";
import { commonCodecs, withoutStrayFeedback } from "./codecs";

const KINDS = ["audio", "video"] as const;
export type Tracks = Partial<Record<(typeof KINDS)[number], MediaStreamTrack>>;

/** In pixels, for a camera that gives more than it was asked for. */
const SHORT_SIDE = 240;

export interface LineOwner {
  signal(signal: PairSignal): void;
  received(track: MediaStreamTrack): void;
  changed(): void;
}

/**
 * One RTCPeerConnection. It has a slot for sound and one for video from the start, so a change of
 * microphone or camera needs no new offer.
 */
export class Line {
  readonly #connection: RTCPeerConnection;
  #round = 0;

  constructor(
    readonly id: string,
    iceServers: RTCIceServer[],
    private readonly owner: LineOwner,
  ) {
    const connection = new RTCPeerConnection({ iceServers, bundlePolicy: "max-bundle" });
    connection.ontrack = ({ track }) => owner.received(track);
    connection.onconnectionstatechange = () => owner.changed();
    connection.onicecandidate = ({ candidate }) => {
      if (candidate) owner.signal({ kind: "candidate", line: id, candidate: candidate.toJSON() });
    };
    this.#connection = connection;
  }

  get state(): RTCPeerConnectionState {
    return this.#connection.connectionState;
  }

  /** Every offer after the first restarts ICE. */
  offer(): void {
    this.#negotiate(async (connection) => {
      const round = ++this.#round;
      if (round === 1) for (const kind of KINDS) this.#addSlot(kind);
      await this.#describe("offer", round, await connection.createOffer({ iceRestart: round > 1 }));
    });
  }

  hear(signal: PairSignal): void {
    if (signal.kind === "offer") this.#answer(signal);
    else if (signal.kind === "answer" && signal.round === this.#round) {
      this.#negotiate((it) => it.setRemoteDescription({ type: "answer", sdp: signal.sdp }));
    } else if (signal.kind === "candidate") {
      // One from before a restart is refused, and is not missed.
      this.#connection.addIceCandidate(signal.candidate).catch(() => {});
    }
  }

  /** Does only what is not yet so. What the browser refuses now is tried again by the next call. */
  send(tracks: Tracks, videoBits: number): void {
    if (this.state === "closed") return;
    for (const { sender, receiver } of this.#connection.getTransceivers()) {
      const isVideo = receiver.track.kind === "video";
      const track = (isVideo ? tracks.video : tracks.audio) ?? null;
      const limits = isVideo ? videoLimits(track, videoBits) : VOICE_LIMITS;
      if (sender.track !== track) sender.replaceTrack(track).catch(() => {});
      limit(sender, limits).catch(() => {});
    }
  }

  useServers(iceServers: RTCIceServer[]): void {
    try {
      this.#connection.setConfiguration({ ...this.#connection.getConfiguration(), iceServers });
    } catch {
      // Firefox may refuse once a line is up. The pair's next line has the new servers.
    }
  }

  async reception(): Promise<Reception | undefined> {
    const stats = await this.#connection.getStats().catch(() => undefined);
    let found: Reception | undefined;
    stats?.forEach(({ type, kind, fractionLost = 0, roundTripTime = 0 }) => {
      if (type !== "remote-inbound-rtp" || kind !== "audio") return;
      found = { lost: fractionLost, roundTripSeconds: roundTripTime };
    });
    return found;
  }

  close(): void {
    this.#connection.close();
  }

  #addSlot(kind: string): void {
    this.#connection.addTransceiver(kind).setCodecPreferences?.(commonCodecs(kind));
  }

  #answer({ round, sdp }: Description): void {
    this.#negotiate(async (connection) => {
      await connection.setRemoteDescription({ type: "offer", sdp });
      for (const slot of connection.getTransceivers()) slot.direction = "sendrecv";
      await this.#describe("answer", round, await connection.createAnswer());
    });
  }

  async #describe(kind: Description["kind"], round: number, own: RTCSessionDescriptionInit) {
    await this.#connection.setLocalDescription(own);
    this.owner.signal({ kind, line: this.id, round, sdp: withoutStrayFeedback(own.sdp ?? "") });
  }

  /** A line that fails to agree is closed, and its peer builds another. */
  #negotiate(step: (connection: RTCPeerConnection) => Promise<void>): void {
    step(this.#connection)
      .catch(() => this.close())
      .then(() => this.owner.changed());
  }
}

const VOICE_LIMITS: RTCRtpEncodingParameters = {
  active: true,
  maxBitrate: VOICE_BITS,
  priority: "high",
};

function videoLimits(track: MediaStreamTrack | null, bits: number): RTCRtpEncodingParameters {
  if (!bits) return { active: false };
  const { width = 0, height = 0 } = track?.getSettings() ?? {};
  const scaleResolutionDownBy = Math.max(1, Math.min(width, height) / SHORT_SIDE);
  return { active: true, maxBitrate: bits, scaleResolutionDownBy };
}

async function limit(sender: RTCRtpSender, limits: RTCRtpEncodingParameters): Promise<void> {
  const parameters = sender.getParameters();
  const [encoding] = parameters.encodings;
  const before = JSON.stringify(encoding);
  if (!encoding || JSON.stringify(Object.assign(encoding, limits)) === before) return;
  await sender.setParameters(parameters);
}
