import clsx from "clsx";
import i18next from "i18next";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import Turn from "~icons/game-icons/clockwise-rotation";
import Flip from "~icons/game-icons/horizontal-flip";
import Chest from "~icons/game-icons/open-treasure-chest";
import Copy from "~icons/game-icons/stack";
import Bin from "~icons/game-icons/trash-can";
import { CardIcon, Icon, KEY_COLORS, ObjectiveToken, Portrait, ZombieToken } from "../../art";
import { RANDOM_ARTIFACT } from "../../board/geometry/layout";
import { VAULTS } from "../../board/vaults";
import { content } from "../../i18n/content";
import type { Color, Vocabulary } from "../../protocol/types";
import { Picker } from "../forms/fields";
import { showTab, useSpotlight } from "../spotlight";
import { copyBlock, deleteBlock, flipBlock, pasteCopy, turnBlock, useBlockBox } from "./block";
import styles from "./Choices.module.css";
import { choose, type Grip, useHand } from "./hand";
import type { Face } from "./model/contents";
import type { DOORS, VaultColor } from "./model/ways";
import { useSelectedZone } from "./selection";
import { TOOLS, type ToolName } from "./tools";

const t = i18next.getFixedT(null, "workshop-map");

interface Shown {
  show(choice: string): { name: string; picture?: ReactNode };
}

const tinted = (color: string, picture: ReactNode) => <span style={{ color }}>{picture}</span>;
const SHAPES: Shown = { show: (shape: "free" | "box") => ({ name: t(`shape.${shape}`) }) };

const SHOWN: Partial<Record<ToolName, Shown>> = {
  street: SHAPES,
  room: SHAPES,
  erase: SHAPES,
  door: {
    show: (way: (typeof DOORS)[number]) => ({
      name: t(`way.${way}`),
      picture:
        way === "blue" || way === "green" ? (
          tinted(KEY_COLORS[way], <Icon name="lock" />)
        ) : (
          <Icon
            name={({ all: "lock", "open-door": "exit", "closed-door": "door" } as const)[way]}
          />
        ),
    }),
  },
  vault: {
    show(color: VaultColor) {
      const { tint, Sign } = VAULTS[color];
      return { name: t(`vault.${color}`), picture: tinted(tint, <Sign />) };
    },
  },
  spawn: {
    show: (color: Color) => ({
      name: t(`spawn.${color}`),
      picture: tinted(KEY_COLORS[color], <Icon name="spawn" />),
    }),
  },
  objective: {
    show: (face: Face) => ({
      name: t(`face.${face}`),
      picture: <ObjectiveToken color={face === "down" ? undefined : face} size={24} />,
    }),
  },
  zombie: {
    show: (kind) => ({
      name: content().zombie(kind).name,
      picture: <ZombieToken kind={kind} size={26} />,
    }),
  },
  loot: {
    show: (card) =>
      card === RANDOM_ARTIFACT
        ? { name: t("artifact", { ns: "board" }), picture: <Chest /> }
        : { name: content().card(card).name, picture: <CardIcon card={card} /> },
  },
  companion: {
    show: (who) => ({
      name: content().survivor(who).name,
      picture: <Portrait who={who} size={26} />,
    }),
  },
};

/** More than this many are told by their pictures, but for the chosen one. */
const MOST_NAMED = 5;
/** More than this many would run off the bar, so they open as a list. */
const MOST_IN_A_ROW = 14;

/** What there is to choose or do with the tool in hand. */
export function Choices({ grip, box }: { grip: Grip; box: Vocabulary }) {
  const { t } = useTranslation("workshop-map");
  const picking = useSpotlight((spotlight) => spotlight.picking);
  const name = useId();
  const { tool, choice, removing } = grip;
  const choices = TOOLS[tool].choices?.(box) ?? [];
  return (
    <div className={styles.bar}>
      {picking && (
        <button type="button" className={styles.chip} onClick={() => picking(null)}>
          {t("picking.cancel")}
        </button>
      )}
      {tool === "select" && !picking && <ToSettings />}
      {tool === "block" && <BlockButtons />}
      {tool === "sight" && (
        <>
          <span className={styles.seen}>{t("sight.seen")}</span>
          <span className={styles.shut}>{t("sight.behind")}</span>
        </>
      )}
      {choices.length > MOST_IN_A_ROW && <LongChoice grip={grip} choices={choices} />}
      {choices.length > 0 && choices.length <= MOST_IN_A_ROW && (
        <div role="radiogroup" aria-label={t(`tool.${tool}.name`)} className={styles.choices}>
          {choices.map((each) => {
            const shown = SHOWN[tool]?.show(each);
            const named = choices.length <= MOST_NAMED || each === choice;
            return (
              <label key={each} className={styles.chip} title={shown?.name}>
                <input
                  type="radio"
                  name={name}
                  value={each}
                  checked={each === choice && !removing}
                  onChange={() => choose(each)}
                />
                {shown?.picture && <i aria-hidden>{shown.picture}</i>}
                <span className={named ? undefined : "visually-hidden"}>{shown?.name}</span>
              </label>
            );
          })}
        </div>
      )}
      {TOOLS[tool].remove && (TOOLS[tool].takes === "zone" || tool === "door") && (
        <button
          type="button"
          className={styles.chip}
          aria-pressed={removing}
          title={t("removeHint")}
          onClick={() => useHand.setState({ removing: !removing })}
        >
          <Bin aria-hidden />
          <span className={styles.spare}>{t("remove")}</span>
        </button>
      )}
    </div>
  );
}

function LongChoice({
  grip: { tool, choice },
  choices,
}: {
  grip: Grip;
  choices: readonly string[];
}) {
  const { t } = useTranslation("workshop-map");
  const options = choices.map((id) => ({ id, name: id, ...SHOWN[tool]?.show(id) }));
  const chosen = options.find(({ id }) => id === choice);
  return (
    <div className={styles.choices}>
      <Picker label={t(`tool.${tool}.name`)} options={options} onPick={choose}>
        <button type="button" className={styles.chip}>
          <i aria-hidden>{chosen?.picture}</i>
          {chosen?.name} <span aria-hidden>▾</span>
        </button>
      </Picker>
    </div>
  );
}

/** On a narrow screen they are below the map, out of sight. */
function ToSettings() {
  const { t } = useTranslation("workshop-map");
  const id = useSelectedZone();
  return (
    id && (
      <button
        type="button"
        className={clsx(styles.chip, styles.narrow)}
        onClick={() => showTab("zone")}
      >
        {t("settings", { id })} <span aria-hidden>↓</span>
      </button>
    )
  );
}

const BLOCK_BUTTONS = [
  { word: "copy", keys: "Ctrl+C, Ctrl+V", Picture: Copy, act: () => copyBlock() && pasteCopy() },
  { word: "turn", keys: "R", Picture: Turn, act: turnBlock },
  { word: "flip", keys: "F", Picture: Flip, act: flipBlock },
  { word: "delete", keys: "Delete", Picture: Bin, act: deleteBlock },
] as const;

function BlockButtons() {
  const { t } = useTranslation("workshop-map");
  const held = useBlockBox() !== undefined;
  return BLOCK_BUTTONS.map(({ word, keys, Picture, act }) => (
    <button
      key={word}
      type="button"
      className={styles.chip}
      title={keys}
      aria-disabled={!held}
      onClick={act}
    >
      <Picture aria-hidden />
      {t(`block.${word}`)}
    </button>
  ));
}
