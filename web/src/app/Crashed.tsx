import i18next from "i18next";
import { Component, type ReactNode } from "react";
import { Button } from "../ui";
import { Notice } from "./Notice";

/** Stands in for a page that failed to load or to draw. */
export class Crashed extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    const t = i18next.getFixedT(null, "app");
    return (
      <Notice title={t("crashed.title")}>
        <p>{t("crashed.text")}</p>
        <Button tone="gold" onClick={() => location.reload()}>
          {t("crashed.reload")}
        </Button>
      </Notice>
    );
  }
}
