import { useTranslation } from "react-i18next";
import { Button } from "../ui";
import { Bar } from "./Bar";

/** The host's way past a player who is not connected. */
export function WaitBar({ player, onEnd }: { player: string; onEnd: () => void }) {
  const { t } = useTranslation("controls");
  return (
    <Bar text={t("wait.away", { player })}>
      <Button size="small" onClick={onEnd}>
        {t("wait.end")}
      </Button>
    </Bar>
  );
}
