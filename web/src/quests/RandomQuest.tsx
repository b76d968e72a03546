import { type ComponentProps, useState } from "react";
import { useTranslation } from "react-i18next";
import Dice from "~icons/game-icons/rolling-dices";
import { complain } from "../app/complain";
import { shareQuest } from "../connection/quests";
import { DIFFICULTIES } from "../front/QuestCards";
import { RULE_SETS, type RuleSet } from "../front/ruleSets";
import type { RandomQuery } from "../protocol/types";
import { Choice } from "../seats/Choice";
import { Button, Section } from "../ui";
import { workshop } from "../workshop/requests";
import styles from "./ChangeQuest.module.css";

const SIZES = ["small", "medium", "large"] as const;
const SEEDS = 1_000_000;

type Recipe = Omit<RandomQuery, "seed">;

/** Kept outside the dialog, so that another roll of the same kind is two clicks. */
export function useRecipe(rules: string) {
  const [chosen, setChosen] = useState<Partial<Recipe>>();
  const recipe: Recipe = { rules, size: "medium", difficulty: "medium", ...chosen };
  return { recipe, onChange: (change: Partial<Recipe>) => setChosen({ ...chosen, ...change }) };
}

interface Props extends ReturnType<typeof useRecipe> {
  onPick: (quest: string) => Promise<void>;
}

export function RandomQuest({ recipe, onChange, onPick }: Props) {
  const { t } = useTranslation("quests");
  const { t: front } = useTranslation("front");
  const [busy, setBusy] = useState(false);

  async function roll() {
    if (busy) return;
    setBusy(true);
    const made = await workshop.random({ ...recipe, seed: Math.floor(Math.random() * SEEDS) });
    // Rolls that are never played would crowd out the quests that were drawn.
    const shared = made.ok ? await shareQuest(made.value, { listed: false }) : made;
    if (shared.ok) await onPick(shared.value.id);
    else complain(shared.reason);
    setBusy(false);
  }

  return (
    <Section title={t("random.title")} className={styles.way}>
      <div className={styles.row}>
        <Ingredient
          label={t("random.rules")}
          among={RULE_SETS}
          chosen={recipe.rules as RuleSet}
          nameOf={(rules) => front(`rules.${rules}.short`)}
          onChoose={(rules) => onChange({ rules })}
        />
        <Ingredient
          label={t("random.size")}
          among={SIZES}
          chosen={recipe.size}
          nameOf={(size) => t(`random.${size}`)}
          onChoose={(size) => onChange({ size })}
        />
        <Ingredient
          label={t("random.difficulty")}
          among={DIFFICULTIES}
          chosen={recipe.difficulty}
          nameOf={(difficulty) => front(`quest.${difficulty}`)}
          onChoose={(difficulty) => onChange({ difficulty })}
        />
      </div>
      <Button aria-disabled={busy} onClick={roll}>
        <Dice aria-hidden />
        <span aria-live="polite">{t(busy ? "random.busy" : "random.roll")}</span>
      </Button>
    </Section>
  );
}

function Ingredient<T extends string>(props: Omit<ComponentProps<typeof Choice<T>>, "disabled">) {
  return (
    <div>
      <p aria-hidden>{props.label}</p>
      <Choice {...props} disabled={false} />
    </div>
  );
}
