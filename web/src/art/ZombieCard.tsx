import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useContent } from "../i18n/content";
import type { ZombieCardDrawn } from "../protocol/types";
import { Icon } from "./icons";
import { variables } from "./style";
import { ZombieToken } from "./Zombie";
import styles from "./ZombieCard.module.css";

interface Props {
  drawn: ZombieCardDrawn;
  className?: string;
  /** A heading. */
  children?: ReactNode;
}

/** The line of a Zombie card that was read, in its Danger Level's colour. Its size is in ems. */
export function ZombieCard({ drawn: { effect, kind, count, level }, className, children }: Props) {
  const { t } = useTranslation("art");
  const content = useContent();
  const zombies = kind && content.zombies(kind, count ?? 1);
  return (
    <span
      className={clsx(styles.card, className)}
      style={variables({ "--tint": `var(--level-${level})` })}
    >
      {children && <small>{children}</small>}
      {kind ? <ZombieToken kind={kind} size="3em" /> : <Icon name="spawn" />}
      <b>{effect === "spawn" ? zombies : t(`effect.${effect}`, { zombies })}</b>
    </span>
  );
}
