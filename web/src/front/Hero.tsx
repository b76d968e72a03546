import { useMemo } from "react";
import { MapPreview } from "../board";
import { useCatalog } from "../connection";
import styles from "./Hero.module.css";
import { stage } from "./stage";

/** A quest's own board, tilted, in the middle of a game that never was. */
export function Hero() {
  const { quests } = useCatalog();
  const view = useMemo(() => {
    const quest = quests[1] ?? quests[0];
    return quest && stage(quest.preview);
  }, [quests]);
  if (!view) return null;
  return (
    <div className={styles.hero} aria-hidden>
      <div className={styles.board}>
        <MapPreview view={view} detail="tokens" fit="cover" />
      </div>
    </div>
  );
}
