import { type ChangeEvent, Suspense, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import Scroll from "~icons/game-icons/scroll-unfurled";
import { type Sharing, shareQuest } from "../connection/quests";
import { lazyWorded } from "../i18n";
import { Button, Section } from "../ui";
import styles from "./ChangeQuest.module.css";
import { Refusal } from "./Refusal";

const FileFaults = lazyWorded(["workshop"], async () => (await import("./FileFaults")).FileFaults);

export function UploadQuest({ onPick }: { onPick: (quest: string) => Promise<void> }) {
  const { t } = useTranslation("quests");
  const { t: refusal } = useTranslation("refusals");
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState<Sharing & { ok: false; file: string }>();

  async function upload({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (!file || busy) return;
    setBusy(true);
    setRefused(undefined);
    const shared = await shareQuest(file);
    // Or the same file could not be picked again, once mended.
    target.value = "";
    if (shared.ok) await onPick(shared.value.id);
    else setRefused({ ...shared, file: file.name });
    setBusy(false);
  }

  return (
    <>
      <Section title={t("upload.title")} className={styles.way}>
        <p>
          {t("upload.hint")}{" "}
          <a href="/workshop" target="_blank" rel="noopener">
            {t("upload.draw")}
          </a>
        </p>
        <input ref={picker} type="file" hidden onChange={upload} />
        <Button aria-disabled={busy} onClick={() => picker.current?.click()}>
          <Scroll aria-hidden />
          <span aria-live="polite">{t(busy ? "upload.busy" : "upload.pick")}</span>
        </Button>
      </Section>
      {refused && (
        <Refusal>
          {refused.faults.length > 0 ? (
            <Suspense>
              <FileFaults {...refused} />
            </Suspense>
          ) : (
            <p>{refused.reason === "too-big" ? t("upload.tooBig") : refusal(refused.reason)}</p>
          )}
        </Refusal>
      )}
    </>
  );
}
