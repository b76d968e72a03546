import { ZombieToken } from "../../art";
import { useContent } from "../../i18n/content";
import { EntryLink, useReading } from "../reading";
import styles from "./figures.module.css";

/** The Zombies in rising order of one figure. A kind that matches its plain family is left out. */
function Ranks({ by, caption }: { by: "priority" | "toughness"; caption: string }) {
  const words = useContent();
  const { zombies } = useReading().book.box;
  const kinds = Object.entries(zombies).filter(
    ([kind, zombie]) => kind === zombie.family || zombies[zombie.family]?.[by] !== zombie[by],
  );
  const ranks = [...new Set(kinds.map(([, zombie]) => zombie[by]))].sort((a, b) => a - b);
  return (
    <figure className={styles.figure}>
      <ol className={styles.ranks}>
        {ranks.map((rank) => (
          <li key={rank}>
            <b>{rank}</b>
            <span>
              {kinds
                .filter(([, zombie]) => zombie[by] === rank)
                .map(([kind]) => (
                  <EntryLink key={kind} to={`zombie/${kind}`}>
                    <ZombieToken kind={kind} size={30} />
                    {words.zombie(kind).name}
                  </EntryLink>
                ))}
            </span>
          </li>
        ))}
      </ol>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export const Targeting = (props: { caption: string }) => <Ranks by="priority" {...props} />;

export const Toughness = (props: { caption: string }) => <Ranks by="toughness" {...props} />;
