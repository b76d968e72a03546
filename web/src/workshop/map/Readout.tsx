import { useTranslation } from "react-i18next";
import { own } from "../../app/own";
import { usePen } from "./hand";
import { boxAround } from "./model/grid";
import { type Scene, zoneAt } from "./scene";

/** Where the keyboard's cursor is, for those who cannot see it. */
export function Readout({ scene }: { scene: Scene }) {
  const { t } = useTranslation("workshop-map");
  const at = usePen(({ at, byKeys }) => (byKeys ? at : undefined));

  function tell({ x, y }: { x: number; y: number }): string {
    const id = zoneAt(scene, { x, y }) ?? "";
    const corner = boxAround(scene.plan.cells.keys());
    const place = { x: Math.floor(x) - corner.x + 1, y: Math.floor(y) - corner.y + 1 };
    const kind = own(scene.board.zones, id)?.kind;
    return `${kind ? t(`cursor.${kind}`, { id }) : t("cursor.nothing")}. ${t("cursor.at", place)}`;
  }

  return (
    <p aria-live="polite" className="visually-hidden">
      {at && tell(at)}
    </p>
  );
}
