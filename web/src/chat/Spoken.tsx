import { useRoom } from "../connection";
import { useLanguage } from "../i18n";
import { SEAT_TINTS } from "../seats/colors";
import styles from "./Chat.module.css";
import type { Remark } from "./talk";

/** A chat line or a piece of news. Whatever a player has typed is only ever text. */
export function Spoken({ remark }: { remark: Remark }) {
  useLanguage();
  const color = useRoom(({ room }) =>
    "seat" in remark ? room.seats.find(({ id }) => id === remark.seat)?.color : undefined,
  );
  if ("words" in remark) return <span className={styles.news}>{remark.words()}</span>;
  return (
    <span className={styles.said}>
      <b style={{ color: SEAT_TINTS[color ?? "silver"] }}>
        <bdi>{remark.name}</bdi>:
      </b>{" "}
      <bdi>{remark.text}</bdi>
    </span>
  );
}
