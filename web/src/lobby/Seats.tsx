import { useTranslation } from "react-i18next";
import Robot from "~icons/game-icons/vintage-robot";
import Chair from "~icons/game-icons/wooden-chair";
import { MAX_SEATS } from "../protocol/ids";
import { listed } from "../table/words";
import { Button, Section } from "../ui";
import styles from "./Seats.module.css";
import { SeatTile } from "./SeatTile";
import { useLobby } from "./useLobby";

export function Seats() {
  const { t } = useTranslation("lobby");
  const { t: seats } = useTranslation("seats");
  const { seated, onlookers, isHost, send } = useLobby();
  const open = MAX_SEATS - seated.length;
  const watching = onlookers.filter(({ here }) => here).map(({ label }) => label);
  return (
    <Section title={t("seats.title")}>
      <ul className={styles.seats}>
        {seated.map((seat) => (
          <SeatTile key={seat.id} seat={seat} />
        ))}
        {open > 0 && (
          <li className={styles.open}>
            <span>
              {Array.from({ length: open }, (_, chair) => chair).map((chair) => (
                <Chair key={chair} aria-hidden />
              ))}
            </span>
            {t("seats.open", { count: open })}
            {isHost && (
              <Button size="small" onClick={() => send({ op: "add-bot" })}>
                <Robot aria-hidden />
                {t("seats.addBot")}
              </Button>
            )}
          </li>
        )}
      </ul>
      {watching.length > 0 && (
        <p className={styles.onlookers}>{seats("onlookers", { names: listed(watching) })}</p>
      )}
    </Section>
  );
}
