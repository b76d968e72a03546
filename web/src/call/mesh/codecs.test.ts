import { expect, test } from "vitest";
import { withoutStrayFeedback } from "./codecs";

const sdp = (...lines: string[]) => lines.map((line) => `${line}\r\n`).join("");

test("feedback is asked for only on codecs that are offered", () => {
  const media = "m=video 9 UDP/TLS/RTP/SAVPF 120";
  const wanted = ["a=rtcp-fb:120 nack", "a=rtcp-fb:* ccm fir", "a=rtpmap:120 VP8/90000"];
  const strays = ["a=rtcp-fb:12 nack", "a=rtcp-fb:121 nack pli"];
  expect(withoutStrayFeedback(sdp(media, ...strays, ...wanted))).toBe(sdp(media, ...wanted));
});
