const RECORDING_MS = 3000;

/** A few seconds of a microphone. Played live instead, it would howl through loudspeakers. */
export async function record(context: AudioContext, track: MediaStreamTrack): Promise<AudioBuffer> {
  const recorder = new MediaRecorder(new MediaStream([track]));
  const recording = await new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.start();
    setTimeout(() => recorder.state === "recording" && recorder.stop(), RECORDING_MS);
  });
  return context.decodeAudioData(await recording.arrayBuffer());
}

/** Ends by the clock: a context that is suspended meanwhile would never say so. */
export function play(context: AudioContext, buffer: AudioBuffer): Promise<void> {
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  return new Promise((resolve) => setTimeout(resolve, buffer.duration * 1000));
}
