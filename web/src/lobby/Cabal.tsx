import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ZombieToken } from "../art";
import { useContent } from "../i18n/content";
import type { Box, ZombieKind } from "../protocol/types";
import { RuleLink } from "../reference";
import { Button, Dialog, Section } from "../ui";
import styles from "./Cabal.module.css";
import draft from "./draft.module.css";
import { useLobby } from "./useLobby";

const PLAIN = "necromancer";

export function necromancers(box: Box): ZombieKind[] {
  return Object.keys(box.zombies).filter((kind) => box.zombies[kind]?.family === PLAIN);
}

/** A different named Necromancer on every card. */
export function firstCabal(box: Box, cards: number): ZombieKind[] {
  const named = necromancers(box).filter((kind) => kind !== PLAIN);
  return Array.from({ length: cards }, (_, card) => named[card] ?? PLAIN);
}

const numbered = (cabal: ZombieKind[]) => cabal.map((kind, card) => ({ kind, card }));

interface Props {
  onChoose: (cabal: ZombieKind[]) => Promise<boolean>;
}

export function Cabal({ onChoose }: Props) {
  const { t } = useTranslation("lobby");
  const content = useContent();
  const { lobby, isHost } = useLobby();
  const { cabal } = lobby.options;
  const [open, setOpen] = useState(false);
  const trigger = <Button size="small">{t(isHost ? "cabal.change" : "cabal.read")}</Button>;

  async function confirm(chosen: ZombieKind[]) {
    if (await onChoose(chosen)) setOpen(false);
  }

  return (
    <div className={styles.summary}>
      <ul aria-label={t("options.cabal")}>
        {numbered(cabal).map(({ kind, card }) => (
          <li key={card}>
            <ZombieToken kind={kind} size={34} />
            <RuleLink zombie={kind}>{content.zombie(kind).name}</RuleLink>
          </li>
        ))}
      </ul>
      <Dialog wide title={t("options.cabal")} trigger={trigger} open={open} onOpenChange={setOpen}>
        <p className={draft.lead}>{t("cabal.rule")}</p>
        {isHost ? (
          <CabalDraft onDone={confirm} />
        ) : (
          <ul className={styles.choices}>
            {[...new Set(cabal)].map((kind) => (
              <li key={kind}>
                <Necromancer kind={kind} />
              </li>
            ))}
          </ul>
        )}
      </Dialog>
    </div>
  );
}

function CabalDraft({ onDone }: { onDone: (cabal: ZombieKind[]) => void }) {
  const { t } = useTranslation("lobby");
  const content = useContent();
  const { lobby, box } = useLobby();
  const [cabal, setCabal] = useState(lobby.options.cabal);
  const [current, setCurrent] = useState(0);
  return (
    <div className={draft.draft}>
      <div className={styles.cards}>
        {numbered(cabal).map(({ kind, card }) => (
          <button
            key={card}
            type="button"
            aria-pressed={card === current}
            onClick={() => setCurrent(card)}
          >
            <small>{t("cabal.card", { number: card + 1 })}</small>
            <ZombieToken kind={kind} size={52} />
            {content.zombie(kind).name}
          </button>
        ))}
      </div>
      <Section title={t("cabal.who", { number: current + 1 })}>
        <div className={styles.choices}>
          {necromancers(box).map((kind) => (
            <button
              key={kind}
              type="button"
              aria-pressed={cabal[current] === kind}
              onClick={() => setCabal(cabal.with(current, kind))}
            >
              <Necromancer kind={kind} />
            </button>
          ))}
        </div>
      </Section>
      <div className={draft.footer}>
        <Button tone="gold" onClick={() => onDone(cabal)}>
          {t("done")}
        </Button>
      </div>
    </div>
  );
}

function Necromancer({ kind }: { kind: ZombieKind }) {
  const { name, text } = useContent().zombie(kind);
  return (
    <>
      <ZombieToken kind={kind} size={46} />
      <span>
        <b>{name}</b>
        {text}
      </span>
    </>
  );
}
