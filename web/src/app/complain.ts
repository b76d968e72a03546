import i18next from "i18next";
import type { Trouble } from "../connection";
import { toast } from "../ui";

export function complain(reason: Trouble): void {
  // With no server, the reference could not be fetched either.
  const rule = reason === "unreachable" ? undefined : { reason };
  toast(i18next.t(reason, { ns: "refusals" }), "trouble", rule);
}
