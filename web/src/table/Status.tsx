import clsx from "clsx";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Herald } from "../chronicle";
import { holderOf, useRoom } from "../connection";
import { useFilming } from "../film";
import { askWords } from "../questions";
import { intentWords, useSeats } from "../seats";
import { nextUp } from "../seats/roster";
import { useTable } from "./context";
import styles from "./Status.module.css";
import { zoneNumber } from "./words";

function useTabTitle(title: string): void {
  useEffect(() => {
    const before = document.title;
    document.title = title;
    return () => {
      document.title = before;
    };
  }, [title]);
}

/** Who is waited for, and for what. */
export function Status() {
  const { t } = useTranslation("table");
  const { t: seats } = useTranslation("seats");
  const shown = useTable().view;
  const real = useRoom(({ view }) => view) ?? shown;
  // This line ignores a try-out, and does not give away how the horde's film ends.
  const view = useFilming() ? shown : real;
  const { room, seatOf } = useSeats();
  const player = seatOf(useRoom(({ asked }) => asked));
  const following = nextUp({ room, view });
  const next = following ? seatOf(holderOf(room, following)) : undefined;
  const intent = useRoom((room) => room.intent);
  const preview = useRoom(({ linedUp }) => linedUp?.preview);
  const { question, status, turn } = view;

  function headline(): string {
    if (status !== "playing") return t(`ending.${status}`);
    if (player?.role === "bot") return seats("status.bot", { name: player.label });
    if (!player?.me)
      return t(player?.here ? "status.theirs" : "status.absent", { player: player?.label });
    if (question?.ask !== "action") return t("status.decide");
    return t(turn?.extra ? "status.extra" : "status.mine");
  }

  function doing(): string | undefined {
    if (intent && intent.seat === player?.id) return intentWords(intent, view);
    if (!preview || !player?.here) return undefined;
    return seats(`status.${preview.tone}`, { zone: zoneNumber(view, preview.zones.at(-1)) });
  }

  useTabTitle(t(player?.me ? "tab.mine" : "tab.other", { status: headline() }));
  const fleeting = doing();
  // The dashboard says who acts, so a plain turn has room to say who follows.
  const then = !fleeting && question?.ask === "action" && next;
  return (
    <>
      <p
        role="status"
        className={styles.status}
        data-mine={player?.me || undefined}
        data-absent={player?.here === false || undefined}
      >
        <b>{headline()}</b>{" "}
        {/* It changes with every twitch of a pointer, which nobody wants read aloud. */}
        {fleeting && <span aria-hidden>{fleeting}</span>}
        {question && (
          <span className={clsx(fleeting && "visually-hidden", then && styles.wide)}>
            {askWords(question, view)}
          </span>
        )}
        {then && (
          <span className={styles.next}>
            {then.me ? seats("status.meNext") : seats("status.next", { name: then.label })}
          </span>
        )}
      </p>
      <Herald />
    </>
  );
}
