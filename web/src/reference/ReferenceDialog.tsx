import { Suspense } from "react";
import { lazyWorded } from "../i18n";
import { useLookUp } from "./subject";

const Opened = lazyWorded(["game", "reference"], async () => (await import("./Opened")).Opened);

/** The reference over whatever page is shown, once something has been looked up. */
export function ReferenceDialog() {
  const open = useLookUp((state) => state.open);
  return <Suspense>{open && <Opened />}</Suspense>;
}
