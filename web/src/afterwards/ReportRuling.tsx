import { useState } from "react";
import { useTranslation } from "react-i18next";
import Gavel from "~icons/game-icons/gavel";
import type { Report } from "../protocol/types";
import { useDownload } from "../saves/useDownload";
import { Button, Dialog } from "../ui";
import styles from "./ReportRuling.module.css";

const MAX_NOTE = 1000;

/** With a `className`, its button has no look but that. */
export function ReportRuling({ className }: { className?: string }) {
  const { t } = useTranslation("afterwards");
  const { busy, download } = useDownload("report", "toml");
  const [open, setOpen] = useState(false);
  const [note, setNote] = useState("");
  const Opener = className ? "button" : Button;

  async function report() {
    const body = JSON.stringify({ note } satisfies Report);
    if (await download({ method: "POST", body })) setOpen(false);
  }

  const trigger = (
    <Opener className={className}>
      <Gavel aria-hidden /> {t("report.open")}
    </Opener>
  );
  return (
    <Dialog title={t("report.open")} trigger={trigger} open={open} onOpenChange={setOpen}>
      <div className={styles.report}>
        <p>{t("report.about")}</p>
        <label>
          {t("report.note")}
          <textarea
            rows={4}
            maxLength={MAX_NOTE}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        </label>
        <Button tone="gold" aria-disabled={busy} onClick={report}>
          {t("report.download")}
        </Button>
      </div>
    </Dialog>
  );
}
