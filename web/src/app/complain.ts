import i18next from "i18next";
import type { Trouble } from "../connection";
import { toast } from "../ui";

export function complain(reason: Trouble): void {
  toast(i18next.t(reason, { ns: "refusals" }), "trouble");
}
