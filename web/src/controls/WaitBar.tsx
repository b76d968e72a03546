import { useTranslation } from "react-i18next";
import { useRoomActions } from "../connection";
import { Button } from "../ui";
import { Bar } from "./Bar";

/** The host's way past a player who is not connected. */
export function WaitBar({ player }: { player: string }) {
  const { t } = useTranslation("controls");
  const { send } = useRoomActions();
  return (
    <Bar text={t("wait.away", { player })}>
      <Button size="small" onClick={() => void send({ op: "end-wait" })}>
        {t("wait.end")}
      </Button>
    </Bar>
  );
}
