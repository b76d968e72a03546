import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { useIsHost } from "../connection";
import { useContent } from "../i18n/content";
import type { Options as Choices } from "../protocol/types";
import { Panel, Switch } from "../ui";
import { Cabal, firstCabal, necromancers } from "./Cabal";
import { Choice } from "./Choice";
import styles from "./Options.module.css";
import { useLobby } from "./useLobby";

const BOXES = [1, 2, 3];

/** Offers only what the quest's rule set has. */
export function Options({ className }: { className?: string }) {
  const { t } = useTranslation("lobby");
  const content = useContent();
  const { lobby, box, quest, isHost, send } = useLobby();
  const { options } = lobby;
  const { preview } = quest;
  const { modes = [], decks = [] } = box;
  const deck = options.deck ?? preview.deck;
  const choose = (change: Partial<Choices>) =>
    send({ op: "choose-options", options: { ...options, ...change } });

  return (
    <Panel title={t("options.title")} className={className}>
      {decks.length > 1 && (
        <Option name={t("options.deck")} hint={content.deck(deck).text}>
          <Choice
            label={t("options.deck")}
            among={decks}
            chosen={deck}
            disabled={!isHost}
            nameOf={(choice) => content.deck(choice).name}
            onChoose={(choice) => choose({ deck: choice })}
          />
        </Option>
      )}
      {modes.map((mode) => (
        <Toggle
          key={mode}
          name={content.mode(mode).name}
          hint={content.mode(mode).text}
          on={options.modes[mode] ?? preview.modes.includes(mode)}
          onChange={(on) => choose({ modes: { ...options.modes, [mode]: on } })}
        />
      ))}
      <Toggle
        name={t("options.smallChoices")}
        hint={t("options.smallChoicesHint")}
        on={options.ask_small_choices}
        onChange={(on) => choose({ ask_small_choices: on })}
      />
      <Option name={t("options.boxes")} hint={t("options.boxesHint")}>
        <Choice
          label={t("options.boxes")}
          among={BOXES}
          chosen={options.boxes}
          disabled={!isHost}
          nameOf={String}
          onChoose={(boxes) => choose({ boxes })}
        />
      </Option>
      {necromancers(box).length > 0 && (
        <Toggle
          name={t("options.cabal")}
          hint={t(preview.spawn_limit === undefined ? "options.cabalIdle" : "options.cabalHint")}
          on={options.cabal.length > 0}
          onChange={(on) => choose({ cabal: on ? firstCabal(box) : [] })}
        />
      )}
      {options.cabal.length > 0 && <Cabal onChoose={(cabal) => choose({ cabal })} />}
      {!isHost && <p className={styles.hint}>{t("options.hostOnly")}</p>}
    </Panel>
  );
}

interface Words {
  name: ReactNode;
  hint: string;
}

function Option({ name, hint, children }: Words & { children: ReactNode }) {
  return (
    <div className={styles.option}>
      <p>{name}</p>
      {children}
      <p className={styles.hint}>{hint}</p>
    </div>
  );
}

function Toggle({ name, hint, ...state }: Words & { on: boolean; onChange(on: boolean): void }) {
  const id = useId();
  return (
    <Option name={<label htmlFor={id}>{name}</label>} hint={hint}>
      <Switch id={id} disabled={!useIsHost()} {...state} />
    </Option>
  );
}
