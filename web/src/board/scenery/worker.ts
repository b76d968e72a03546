import { type Commission, paintScenery } from "./paint";

addEventListener("message", ({ data, ports: [reply] }: MessageEvent<Commission>) => {
  const picture = paintScenery(data);
  reply?.postMessage(picture, [picture]);
});
