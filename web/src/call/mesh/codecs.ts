/** Every browser has these. A list of all its codecs would make an offer too long to send. */
const COMMON = /\/(opus|VP8|rtx)$/i;

export function commonCodecs(kind: string): RTCRtpCodec[] {
  const codecs = RTCRtpReceiver.getCapabilities(kind)?.codecs ?? [];
  return codecs.filter(({ mimeType }) => COMMON.test(mimeType));
}

/** Firefox still asks for feedback on the codecs left out, and Chromium refuses all of such an offer. */
export function withoutStrayFeedback(sdp: string): string {
  return sdp.replace(/^a=rtcp-fb:(\d+) .*\r\n/gm, (line, codec) =>
    sdp.includes(`a=rtpmap:${codec} `) ? line : "",
  );
}
