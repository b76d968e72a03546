const SECONDS = 3;

/** By the clock: a context that is suspended meanwhile would never say so. */
const pause = () => new Promise((resolve) => setTimeout(resolve, SECONDS * 1000));

/**
 * Takes in a few seconds of a microphone, and then plays them. Live, it would howl through
 * loudspeakers. A delay needs no codec, while WebKit may fail to decode its own recording.
 */
export async function echo(
  context: AudioContext,
  track: MediaStreamTrack,
  playing: () => void,
): Promise<void> {
  const source = context.createMediaStreamSource(new MediaStream([track]));
  const gate = new GainNode(context);
  const delay = new DelayNode(context, { delayTime: SECONDS, maxDelayTime: SECONDS });
  source.connect(gate).connect(delay).connect(context.destination);
  await pause();
  gate.gain.value = 0;
  playing();
  await pause();
  source.disconnect();
  delay.disconnect();
}
