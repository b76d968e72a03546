import { type KeyboardEvent, type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { openTab, type Tab, useSpotlight } from "./spotlight";
import styles from "./Tabs.module.css";

const TABS: readonly Tab[] = ["zone", "story", "goals", "survivors", "trials"];

/** Every panel stays mounted, so that a running trial or a half-filled form outlives a glance away. */
export function Tabs(panels: Record<Tab, ReactNode>) {
  const { t } = useTranslation("workshop");
  const open = useSpotlight(({ tab }) => tab);
  const id = useId();

  function step({ key }: KeyboardEvent) {
    const at = TABS.indexOf(open);
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
    const next = index !== undefined && TABS.at(index % TABS.length);
    if (!next) return;
    openTab(next);
    document.getElementById(`${id}${next}`)?.focus();
  }

  return (
    <div className={styles.tabs} data-tabs>
      <div role="tablist" aria-label={t("tabs.label")} className={styles.list} onKeyDown={step}>
        {TABS.map((tab) => (
          <button
            key={tab}
            type="button"
            role="tab"
            id={`${id}${tab}`}
            aria-selected={tab === open}
            aria-controls={`${id}${tab}-panel`}
            tabIndex={tab === open ? 0 : -1}
            onClick={() => openTab(tab)}
          >
            {t(`tabs.${tab}`)}
          </button>
        ))}
      </div>
      {TABS.map((tab) => (
        <div
          key={tab}
          role="tabpanel"
          id={`${id}${tab}-panel`}
          aria-labelledby={`${id}${tab}`}
          className={styles.panel}
          hidden={tab !== open}
        >
          {panels[tab]}
        </div>
      ))}
    </div>
  );
}
