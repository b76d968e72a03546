import { useTranslation } from "react-i18next";
import { useContent } from "../i18n/content";
import type { Options as Choices } from "../protocol/types";
import { RuleLink } from "../reference";
import type { TopicId } from "../reference/topics";
import { Choice } from "../seats/Choice";
import { Option, Toggle } from "../seats/Option";
import { RoomSettings } from "../seats/RoomSettings";
import { Section } from "../ui";
import { Cabal, firstCabal, necromancers } from "./Cabal";
import styles from "./Quest.module.css";
import { useLobby } from "./useLobby";

const MODE_TOPICS: Record<string, TopicId> = {
  night: "night",
  "dark-rooms": "dark-rooms",
  "all-out": "all-out",
  "abomination-fest": "abominations",
};

/** Offers only what the quest's rule set has. */
export function Options() {
  const { t } = useTranslation("lobby");
  const content = useContent();
  const { lobby, box, supply, quest, isHost, send } = useLobby();
  const { options } = lobby;
  const { preview } = quest;
  const { modes = [], decks = [] } = box;
  const deck = options.deck ?? preview.deck;
  const choose = (change: Partial<Choices>) =>
    send({ op: "choose-options", options: { ...options, ...change } });

  return (
    <Section
      title={t("options.title")}
      aside={!isHost && <small>{t("options.hostOnly")}</small>}
      className={styles.options}
    >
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
          hint={
            <>
              {content.mode(mode).text}{" "}
              <RuleLink topic={MODE_TOPICS[mode] ?? "setup"} about={content.mode(mode).name} />
            </>
          }
          on={options.modes[mode] ?? preview.modes.includes(mode)}
          onChange={(on) => choose({ modes: { ...options.modes, [mode]: on } })}
        />
      ))}
      <RoomSettings />
      <Toggle
        name={t("options.smallChoices")}
        hint={t("options.smallChoicesHint")}
        on={options.ask_small_choices}
        onChange={(on) => choose({ ask_small_choices: on })}
      />
      <Option name={t("options.boxes")} hint={t("options.boxesHint")}>
        <Choice
          label={t("options.boxes")}
          among={Array.from({ length: supply.most_boxes }, (_, spare) => spare + 1)}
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
          onChange={(on) => choose({ cabal: on ? firstCabal(box, supply.cabal_size) : [] })}
        />
      )}
      {options.cabal.length > 0 && <Cabal onChoose={(cabal) => choose({ cabal })} />}
    </Section>
  );
}
