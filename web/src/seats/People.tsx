import { useTranslation } from "react-i18next";
import { Portrait } from "../art";
import { Button } from "../ui";
import styles from "./People.module.css";
import { playedBy, type Seat } from "./roster";
import { SeatMenu, useHasMenu } from "./SeatMenu";
import { SeatName } from "./SeatName";
import { OwnName } from "./Self";
import { useMarks } from "./useMarks";
import { useSeats } from "./useSeats";

/** Everyone in the room, onlookers too. */
export function People() {
  const { seated, onlookers } = useSeats();
  return (
    <ul className={styles.people}>
      {[...seated, ...onlookers].map((seat) => (
        <Person key={seat.id} seat={seat} />
      ))}
    </ul>
  );
}

function Person({ seat }: { seat: Seat }) {
  const { t } = useTranslation("seats");
  const { company } = useSeats();
  const hasMenu = useHasMenu(seat);
  const more = (
    <Button size="small" aria-label={t("menu", { name: seat.label })}>
      ⋯
    </Button>
  );
  return (
    <li aria-label={seat.label}>
      <div className={styles.who}>
        {seat.me ? <OwnName me={seat} /> : <SeatName seat={seat} />}
        <small>{useMarks(seat)}</small>
      </div>
      <span className={styles.team}>
        {playedBy(company, seat.id).map((who) => (
          <Portrait key={who} who={who} size={26} />
        ))}
      </span>
      {hasMenu && <SeatMenu seat={seat} trigger={more} />}
    </li>
  );
}
