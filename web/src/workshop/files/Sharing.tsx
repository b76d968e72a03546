import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import Rings from "~icons/game-icons/linked-rings";
import Save from "~icons/game-icons/save-arrow";
import { complain } from "../../app/complain";
import { questLink, shareQuest } from "../../connection/quests";
import { useCreateRoom } from "../../front/useCreateRoom";
import { pickWords } from "../../i18n";
import type { Fault } from "../../protocol/types";
import { saveFile } from "../../saves/saveFile";
import { CopyLink } from "../../seats/Invite";
import { isLocal, useInviteBase } from "../../seats/links";
import { QrCode } from "../../seats/QrCode";
import { Button, Dialog } from "../../ui";
import { FaultList } from "../checker/FaultList";
import { goMend } from "../checker/mending";
import { currentDraft } from "../draft";
import { workshop } from "../requests";
import { BarButton } from "./BarButton";
import styles from "./Files.module.css";

async function download(): Promise<void> {
  const draft = currentDraft();
  const outcome = await workshop.write(draft);
  const words = pickWords(draft.name)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  if (outcome.ok) saveFile(outcome.value, `${words?.join("-") ?? "quest"}.toml`);
  else complain(outcome.reason);
}

/** The ways to take a quest out. */
export function Sharing() {
  const { t } = useTranslation("workshop-files");
  const createRoom = useCreateRoom();
  const [faults, setFaults] = useState<Fault[]>();
  const [shared, setShared] = useState<string>();
  const sending = useRef(false);

  async function store(then: (id: string) => unknown) {
    if (sending.current) return;
    sending.current = true;
    const outcome = await shareQuest(currentDraft());
    if (outcome.ok) await then(outcome.value.id);
    else if (outcome.faults.length > 0) setFaults(outcome.faults);
    else complain(outcome.reason);
    sending.current = false;
  }

  return (
    <>
      <BarButton icon={Save} label={t("download")} onClick={download} />
      <BarButton icon={Rings} label={t("share.button")} worded onClick={() => store(setShared)} />
      <Button size="small" tone="red" onClick={() => store(createRoom)}>
        {t("play")}
      </Button>
      {shared && (
        <Dialog open title={t("share.title")} onOpenChange={() => setShared(undefined)}>
          <SharedLink id={shared} />
        </Dialog>
      )}
      {faults && (
        <Dialog open title={t("unready.title")} onOpenChange={() => setFaults(undefined)}>
          <div className={styles.stack}>
            <p className={styles.hint}>{t("unready.advice")}</p>
            <FaultList
              faults={faults}
              onChoose={(fault) => {
                setFaults(undefined);
                goMend(fault);
              }}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}

function SharedLink({ id }: { id: string }) {
  const { t } = useTranslation("workshop-files");
  const { t: seats } = useTranslation("seats");
  const base = useInviteBase();
  if (!base) return null;
  const url = questLink(id, base);
  return (
    <div className={styles.stack}>
      <div className={styles.beside}>
        {!isLocal(base) && <QrCode text={url} label={t("share.qr")} />}
        <p>{t("share.hint")}</p>
      </div>
      <CopyLink url={url} label={t("share.link")} action={seats("invite.copy")} focused />
      {isLocal(base) && <p className={styles.hint}>{t("share.local")}</p>}
      <Button onClick={download}>
        <Save aria-hidden />
        {t("download")}
      </Button>
    </div>
  );
}
