import { useTranslation } from "react-i18next";
import Save from "~icons/game-icons/save-arrow";
import { useSeats } from "../seats/useSeats";
import { Button, toast } from "../ui";
import { useDownload } from "./useDownload";

export function DownloadGame({ size }: { size?: "small" | "medium" }) {
  const { t } = useTranslation("saves");
  const { isPlayer } = useSeats();
  const { busy, download } = useDownload("game", "shamble");
  if (!isPlayer) return null;
  return (
    <Button
      size={size}
      aria-disabled={busy}
      onClick={async () => (await download()) && toast(t("downloaded"))}
    >
      <Save aria-hidden />
      {t("download")}
    </Button>
  );
}
