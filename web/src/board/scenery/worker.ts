import type { Commission } from "./commission";
import { paintOutskirts } from "./outskirts";
import { paintScenery } from "./paint";
import { THEMES } from "./themes";

const PAINTERS = { town: paintScenery, outskirts: paintOutskirts };

addEventListener("message", async ({ data, ports: [reply] }: MessageEvent<Commission>) => {
  const picture = PAINTERS[data.subject](data, THEMES[data.theme]);
  reply?.postMessage(await picture.convertToBlob());
});
