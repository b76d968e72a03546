import i18next from "i18next";
import { Component, type ReactNode, Suspense } from "react";
import { lazyWorded } from "../i18n";
import { toast } from "../ui/toast";
import { shutReference, useLookUp } from "./subject";

const Opened = lazyWorded(["game", "reference"], async () => (await import("./Opened")).Opened);

/** The reference over whatever page is shown, once something has been looked up. */
export function ReferenceDialog() {
  const { open, subject } = useLookUp();
  if (!open) return null;
  return (
    <Contained>
      <Suspense>
        <Opened subject={subject} />
      </Suspense>
    </Contained>
  );
}

/** A reference that cannot be fetched must not take the game down with it. */
class Contained extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override componentDidCatch() {
    shutReference();
    toast(i18next.t("reference.failed", { ns: "front" }), "trouble");
  }

  override render() {
    return this.state.failed ? null : this.props.children;
  }
}
