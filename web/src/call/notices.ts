import i18next from "i18next";
import type { OpenRoom } from "../connection";
import { seatsOf } from "../seats/roster";
import { toast } from "../ui";
import { useCall } from "./state";

export function notify(notice: "displaced" | "notLoaded" | "testFailed"): void {
  toast(i18next.t(`notice.${notice}`, { ns: "call" }), "trouble");
}

/** Says so when a device fails or a friend has no route. The call's panel keeps the same lines. */
export function watchForTrouble({ store }: OpenRoom): () => void {
  return useCall.subscribe((now, before) => {
    const t = i18next.getFixedT(null, "call");
    for (const source of ["microphone", "camera"] as const) {
      const { fault } = now[source];
      if (fault && now[source] !== before[source]) toast(t(`fault.${source}.${fault}`), "trouble");
    }
    for (const [seat, route] of now.routes) {
      if (route !== "server" || before.routes.get(seat) === route) continue;
      const name = seatsOf(store.getState()).find(({ id }) => id === seat)?.label;
      toast(t("notice.noRoute", { name }));
    }
  });
}
