import type { Commission } from "./commission";

/** A front page's thumbnails, and a few large pictures. */
const KEPT = 20;

/** Has scenery painted off the main thread, and keeps the latest pictures. */
class Studio {
  #worker?: Worker;
  readonly #pictures = new Map<string, Promise<Blob>>();

  order(commission: Commission): Promise<Blob> {
    const { pixels, ...motif } = commission;
    const text = JSON.stringify(motif);
    const keyAt = (times: number) => `${pixels * times} ${text}`;
    // A somewhat finer picture will do, such as the lobby's for the table's draft.
    const key = [1, 2, 4].map(keyAt).find((each) => this.#pictures.has(each)) ?? keyAt(1);
    const picture = this.#pictures.get(key) ?? this.#paint(commission);
    this.#pictures.delete(key);
    this.#pictures.set(key, picture);
    for (const stale of [...this.#pictures.keys()].slice(0, -KEPT)) this.#pictures.delete(stale);
    return picture;
  }

  #paint(commission: Commission): Promise<Blob> {
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage(commission, [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }: MessageEvent<Blob>) => {
        port1.close();
        resolve(data);
      };
    });
  }
}

export const studio = new Studio();
