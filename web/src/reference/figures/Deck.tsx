import { useTranslation } from "react-i18next";
import { useContent } from "../../i18n/content";
import type { Level, Line, ZombieCard } from "../../protocol/types";
import { useReading } from "../reading";
import styles from "./figures.module.css";

/** The Zombie deck, a row for each different card. */
export function Deck({ caption }: { caption: string }) {
  const { t } = useTranslation("reference");
  const words = useContent();
  const { box, supplies } = useReading().book;
  const levels = Object.keys(box.levels) as Level[];
  const different = new Map<string, { card: ZombieCard; copies: number }>();
  for (const card of supplies.zombie_cards) {
    const face = JSON.stringify(card);
    different.set(face, { card, copies: (different.get(face)?.copies ?? 0) + 1 });
  }

  function say({ effect, kind = "", count = 1 }: Line): string {
    if (effect === "spawn") return words.zombies(kind, count);
    if (effect === "rush") return t("line.rush", { zombies: words.zombies(kind, count) });
    if (effect !== "extra-activation") return t(`line.${effect}`);
    return t("line.extra-activation", { zombies: words.zombie(kind).plural });
  }

  return (
    <details className={styles.deck}>
      <summary>{caption}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("copies")}</th>
            {levels.map((level) => (
              <th key={level} scope="col" style={{ color: `var(--level-${level})` }}>
                {words.level(level)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...different].map(([face, { card, copies }]) => {
            const [only, ...others] = card.decks.filter((deck) => deck !== "full");
            return (
              <tr key={face}>
                <td>
                  {copies} {only && others.length === 0 && <small>{words.deck(only).name}</small>}
                </td>
                {levels.map((level) => (
                  <td key={level}>{card.lines[level] && say(card.lines[level])}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </details>
  );
}
