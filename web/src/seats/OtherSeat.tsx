import { useTranslation } from "react-i18next";
import { Button, Dialog } from "../ui";
import { Offer } from "./Offer";
import { useSeats } from "./useSeats";

/** A browser holds one seat in a room, so a personal link for another asks before it takes over. */
export function OtherSeat({ onKeep, onSwitch }: { onKeep: () => void; onSwitch: () => void }) {
  const { t } = useTranslation("seats");
  const name = useSeats().me?.label;
  return (
    <Dialog open title={t("personal.other.title")} onOpenChange={onKeep}>
      <Offer title={t("personal.other.held", { name })} hint={t("personal.other.hint")}>
        <Button tone="gold" onClick={onKeep}>
          {t("personal.other.keep")}
        </Button>
        <Button onClick={onSwitch}>{t("personal.other.switch")}</Button>
      </Offer>
    </Dialog>
  );
}
