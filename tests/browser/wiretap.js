// Runs before a page's own scripts, and watches what they ask of the browser.

const tap = (window.tap = {
  connections: [],
  captured: [],
  packets: 0,
  /** Added to each new connection's configuration. */
  configuration: {},
  /** The name of the error that getUserMedia gives, by kind. */
  faults: {},
  speakers: undefined,

  open: () => tap.connections.filter((it) => it.connectionState !== "closed"),

  /** What each connection that is up has carried. */
  links: () =>
    Promise.all(
      tap.connections.map(async (connection, id) => {
        if (connection.connectionState !== "connected") return [];
        const stats = await connection.getStats();
        const all = [...stats.values()];
        const inbound = (kind) => all.find((it) => it.type === "inbound-rtp" && it.kind === kind);
        const transport = all.find((it) => it.type === "transport");
        const pair = stats.get(transport?.selectedCandidatePairId);
        return {
          id,
          audio: inbound("audio")?.bytesReceived ?? 0,
          energy: inbound("audio")?.totalAudioEnergy ?? 0,
          video: inbound("video")?.bytesReceived ?? 0,
          frames: inbound("video")?.framesDecoded ?? 0,
          through: stats.get(pair?.localCandidateId)?.candidateType,
          caps: connection.getSenders().map((it) => it.getParameters().encodings[0]?.maxBitrate),
        };
      }),
    ).then((links) => links.flat()),

  /** The loudest frequency that Web Audio puts out now, or null in silence. */
  pitch() {
    if (!tap.speakers) return null;
    const decibels = new Float32Array(tap.speakers.frequencyBinCount);
    tap.speakers.getFloatFrequencyData(decibels);
    const peak = Math.max(...decibels);
    const hertz = tap.speakers.context.sampleRate / tap.speakers.fftSize;
    return peak > -50 ? decibels.indexOf(peak) * hertz : null;
  },
});

if (window.RTCPeerConnection) {
  // No other address is told or taken, whatever networks the machine has.
  const isLoopback = (candidate) => candidate?.candidate.includes(" 127.0.0.1 ");

  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super({ ...configuration, ...tap.configuration });
      tap.connections.push(this);
      this.addEventListener("icecandidate", (event) => {
        if (!isLoopback(event.candidate)) event.stopImmediatePropagation();
      });
    }

    async addIceCandidate(candidate) {
      if (isLoopback(candidate)) await super.addIceCandidate(candidate);
    }
  };
}

const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (to, ...rest) {
  if (to instanceof AudioDestinationNode) {
    if (tap.speakers?.context !== to.context) {
      tap.speakers = new AnalyserNode(to.context, { fftSize: 4096, smoothingTimeConstant: 0 });
    }
    connect.call(this, tap.speakers);
  }
  return connect.call(this, to, ...rest);
};

const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (text) {
  if (JSON.parse(text).sound) tap.packets += 1;
  send.call(this, text);
};

if (navigator.mediaDevices) {
  const { getUserMedia } = MediaDevices.prototype;
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    const fault = tap.faults[Object.keys(wanted)[0]];
    if (fault) throw new DOMException("", fault);
    const stream = await getUserMedia.call(this, wanted);
    tap.captured.push(...stream.getTracks());
    return stream;
  };
}

// The scenery is left unpainted: it would take the processor from the call, six pages over.
Worker.prototype.postMessage = () => {};
