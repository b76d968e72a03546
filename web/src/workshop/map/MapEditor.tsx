import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { currentDraft, useHistory } from "../draft";
import { useSpotlight } from "../spotlight";
import { useVocabulary } from "../vocabulary";
import { Choices } from "./Choices";
import { Desk } from "./Desk";
import { takeTool, useGrip } from "./hand";
import styles from "./MapEditor.module.css";
import { Palette } from "./Palette";
import { selectZone } from "./selection";
import { toolsFor } from "./tools";

export function MapEditor() {
  const { t } = useTranslation("workshop-map");
  const editor = useRef<HTMLElement>(null);
  const box = useVocabulary();
  const grip = useGrip(box);
  const picking = useSpotlight((spotlight) => spotlight.picking !== null);
  const opened = useHistory((history) => history.opened);
  const about = picking ? "picking" : (`tool.${grip.tool}` as const);

  useEffect(() => {
    // A first click on a finished map must not paint over it.
    takeTool(currentDraft().plan.trim() ? "select" : "street");
    selectZone(null);
  }, [opened]);

  return (
    <section ref={editor} className={styles.editor} data-picking={picking || undefined}>
      <Palette tools={toolsFor(box)} held={grip.tool} />
      <p className={styles.hint} aria-live="polite">
        <b>{t(`${about}.name`)}</b> {t(`${about}.hint`)}
      </p>
      <Choices grip={grip} box={box} />
      <Desk grip={grip} box={box} editor={editor} />
    </section>
  );
}
