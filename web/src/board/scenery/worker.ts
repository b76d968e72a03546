import type { Commission } from "./commission";
import { paintOutskirts } from "./outskirts";
import { paintScenery } from "./paint";

const PAINTERS = { town: paintScenery, outskirts: paintOutskirts };

addEventListener("message", ({ data, ports: [reply] }: MessageEvent<Commission>) => {
  const picture = PAINTERS[data.subject](data);
  reply?.postMessage(picture, [picture]);
});
