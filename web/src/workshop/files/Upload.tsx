import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import Folder from "~icons/game-icons/open-folder";
import { complain } from "../../app/complain";
import type { Fault } from "../../protocol/types";
import { Button, Dialog } from "../../ui";
import { FaultList } from "../checker/FaultList";
import type { Draft } from "../draft";
import { workshop } from "../requests";
import { useVocabulary } from "../vocabulary";
import { BarButton } from "./BarButton";
import { openDraft } from "./beginnings";
import styles from "./Files.module.css";

export function Upload() {
  const { t } = useTranslation("workshop-files");
  const largest = useVocabulary().limits.file_bytes;
  const picker = useRef<HTMLInputElement>(null);
  const [broken, setBroken] = useState<{ file: string; faults: Fault[]; corrected?: Draft }>();

  async function open(file: File) {
    if (file.size > largest) {
      const fault = { id: "file-too-large", sentence: "", params: { kilobytes: largest / 1024 } };
      return setBroken({ file: file.name, faults: [fault] });
    }
    const outcome = await workshop.read(file);
    if (!outcome.ok) return complain(outcome.reason);
    const { draft, faults, corrected } = outcome.value;
    setBroken(draft ? undefined : { file: file.name, faults, corrected: corrected as Draft });
    if (draft) openDraft(draft as Draft);
  }

  const dragging = useDroppedFile(open);
  const corrected = broken?.corrected;
  return (
    <>
      <BarButton icon={Folder} label={t("upload.button")} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ target }) => {
          const file = target.files?.[0];
          if (file) await open(file);
          // Or the same file could not be picked again.
          target.value = "";
        }}
      />
      {dragging && <p className={styles.drop}>{t("upload.drop")}</p>}
      {broken && (
        <Dialog
          open
          title={t(corrected ? "upload.nearly" : "upload.title")}
          onOpenChange={() => setBroken(undefined)}
        >
          <div className={styles.stack}>
            <p className={styles.hint}>
              {t(corrected ? "upload.slips" : "upload.advice", { file: broken.file })}
            </p>
            <FaultList faults={broken.faults} />
            {corrected && (
              <Button
                onClick={() => {
                  setBroken(undefined);
                  openDraft(corrected);
                }}
              >
                {t("upload.correct")}
              </Button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Anywhere on the page. Tells whether a file is being held over it. */
function useDroppedFile(take: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const follow = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover" || (event.type === "dragleave" && !!event.relatedTarget));
    const file = event.type === "drop" && event.dataTransfer.files[0];
    if (file) take(file);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return dragging;
}
