import { Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { rulesSpoken } from "../i18n";
import { Button, Dialog } from "../ui";
import { keyOf } from "./book";
import { ruleSetNamed } from "./markup";
import { Reference } from "./Reference";
import styles from "./Reference.module.css";
import type { Place } from "./reading";
import { type Subject, shutReference } from "./subject";

/** The reference in a dialog. It keeps its own trail, and leaves the browser's to the room. */
export function Opened({ subject }: { subject: Subject | undefined }) {
  const { t } = useTranslation(["reference", "front", "refusals"]);
  const first = { rules: ruleSetNamed(rulesSpoken()), at: subject && keyOf(subject) };
  const [trail, setTrail] = useState<Place[]>([]);
  const title = (
    <span className={styles.title}>
      {t("reference.title", { ns: "front" })}
      {trail.length > 0 && (
        <Button size="small" onClick={() => setTrail(trail.slice(0, -1))}>
          ‹ {t("back")}
        </Button>
      )}
    </span>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it keeps keys from the table's shortcuts
    <div onKeyDown={(event) => event.stopPropagation()}>
      <Dialog title={title} wide open onOpenChange={shutReference}>
        <div className={styles.inDialog}>
          <Suspense>
            <Reference place={trail.at(-1) ?? first} go={(place) => setTrail([...trail, place])}>
              {subject && "reason" in subject && trail.length === 0 && (
                <p className={styles.refusal}>{t(subject.reason, { ns: "refusals" })}</p>
              )}
            </Reference>
          </Suspense>
        </div>
      </Dialog>
    </div>
  );
}
