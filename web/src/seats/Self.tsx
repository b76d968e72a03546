import { useId } from "react";
import { useTranslation } from "react-i18next";
import { rememberName } from "../app/name";
import { variables } from "../art";
import { useRoomActions } from "../connection";
import { SEAT_COLORS } from "../protocol/ids";
import { SEAT_TINTS } from "./colors";
import { NameField } from "./NameField";
import { Offer } from "./Offer";
import type { Seat } from "./roster";
import styles from "./Self.module.css";
import { useSeats } from "./useSeats";

export function OwnName({ me }: { me: Seat }) {
  const { t } = useTranslation("seats");
  const { send } = useRoomActions();

  async function rename(name: string) {
    if (name && (await send({ op: "rename", name }))) rememberName(name);
  }

  return <NameField label={t("self.name")} name={me.name} onChange={rename} />;
}

export function OwnColor({ me }: { me: Seat }) {
  const { t } = useTranslation("seats");
  const { seated, send } = useSeats();
  const group = useId();
  const others = seated.filter((seat) => seat.role === "player" && !seat.me);
  return (
    <Offer title={t("self.color")}>
      {SEAT_COLORS.map((color) => (
        <input
          key={color}
          type="radio"
          name={group}
          className={styles.color}
          style={variables({ "--tint": SEAT_TINTS[color] })}
          aria-label={t(`color.${color}`)}
          title={t(`color.${color}`)}
          checked={color === me.color}
          disabled={others.some((other) => other.color === color)}
          onChange={() => send({ op: "choose-color", color })}
        />
      ))}
    </Offer>
  );
}

export function Partner({ me }: { me: Seat }) {
  const { t } = useTranslation("seats");
  const { send } = useRoomActions();
  return (
    <Offer title={t("self.partner")}>
      <NameField
        label={t("self.partner")}
        placeholder={t("self.partnerName")}
        name={me.partner ?? ""}
        onChange={(name) => send({ op: "share-screen", partner: name || undefined })}
      />
    </Offer>
  );
}
