import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { Options as Choices } from "../protocol/types";
import { Panel, Switch } from "../ui";
import { Cabal, firstCabal } from "./Cabal";
import styles from "./Options.module.css";
import { useLobby } from "./useLobby";

const BOXES = [1, 2, 3];

export function Options({ className }: { className?: string }) {
  const { t } = useTranslation("lobby");
  const { lobby, box, quest, isHost, send } = useLobby();
  const { ask_small_choices, boxes, cabal } = lobby.options;
  const group = useId();
  const choose = (change: Partial<Choices>) =>
    send({ op: "choose-options", options: { ...lobby.options, ...change } });
  const noNecromancers = quest.preview.spawn_limit === undefined;

  return (
    <Panel title={t("options.title")} className={className}>
      <Option name={t("options.smallChoices")} hint={t("options.smallChoicesHint")}>
        <Switch
          aria-label={t("options.smallChoices")}
          disabled={!isHost}
          on={ask_small_choices}
          onChange={(on) => choose({ ask_small_choices: on })}
        />
      </Option>
      <Option name={t("options.boxes")} hint={t("options.boxesHint")}>
        <fieldset className={styles.boxes} aria-label={t("options.boxes")} disabled={!isHost}>
          {BOXES.map((count) => (
            <label key={count}>
              <input
                type="radio"
                name={group}
                checked={count === boxes}
                onChange={() => choose({ boxes: count })}
              />
              {count}
            </label>
          ))}
        </fieldset>
      </Option>
      <Option
        name={t("options.cabal")}
        hint={t(noNecromancers ? "options.cabalIdle" : "options.cabalHint")}
      >
        <Switch
          aria-label={t("options.cabal")}
          disabled={!isHost}
          on={cabal.length > 0}
          onChange={(on) => choose({ cabal: on ? firstCabal(box) : [] })}
        />
      </Option>
      {cabal.length > 0 && <Cabal onChoose={(chosen) => choose({ cabal: chosen })} />}
      {!isHost && <p className={styles.hint}>{t("options.hostOnly")}</p>}
    </Panel>
  );
}

function Option({ name, hint, children }: { name: string; hint: string; children: ReactNode }) {
  return (
    <div className={styles.option}>
      <p>{name}</p>
      {children}
      <p className={styles.hint}>{hint}</p>
    </div>
  );
}
