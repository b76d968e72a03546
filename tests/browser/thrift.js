// Six browsers share the two cores that one would have. So their sound is narrower, in fewer
// packets, not cleaned and not metered. The mesh and its signals are as they always are.
() => {
  const { setRemoteDescription } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
    const cheaper = sdp.replace("minptime=10", "ptime=120;maxplaybackrate=8000");
    return setRemoteDescription.call(this, { type, sdp: cheaper });
  };

  AnalyserNode.prototype.getFloatTimeDomainData = () => {};
  const Context = AudioContext;
  window.AudioContext = class extends Context {
    constructor() {
      super({ latencyHint: 0.1 });
    }
  };

  const { mediaDevices } = navigator;
  const open = mediaDevices.getUserMedia.bind(mediaDevices);
  const raw = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  mediaDevices.getUserMedia = ({ audio }) => open({ audio: { ...audio, ...raw } });
}
