import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import Dice from "~icons/game-icons/perspective-dice-six-faces-random";
import { complain } from "../../app/complain";
import { MapPreview } from "../../board";
import { useCatalog } from "../../connection";
import { shareQuest } from "../../connection/quests";
import { byRuleSet } from "../../front/ruleSets";
import { useCreateRoom } from "../../front/useCreateRoom";
import { useWords } from "../../i18n";
import type { Quest, RandomQuery, View } from "../../protocol/types";
import { Choice } from "../../seats/Choice";
import { Button, Dialog, TextField } from "../../ui";
import { currentDraft } from "../draft";
import { workshop } from "../requests";
import { BarButton } from "./BarButton";
import { openDraft, useAskedFor } from "./beginnings";
import styles from "./RandomQuest.module.css";

const SEED_DIGITS = 9;
const QUIET_MS = 120;

const anySeed = () => 1 + Math.floor(Math.random() * 99_999);

export function RandomQuest() {
  const { t } = useTranslation("workshop-files");
  const [open, setOpen] = useState(false);
  useAskedFor("random", () => setOpen(true));
  return (
    <Dialog
      wide
      title={t("random.title")}
      open={open}
      onOpenChange={setOpen}
      trigger={<BarButton icon={Dice} label={t("random.button")} worded />}
    >
      <Roller onTaken={() => setOpen(false)} />
    </Dialog>
  );
}

/** The last one stays until the next has come. */
function useRolled(recipe: RandomQuery) {
  const [rolled, setRolled] = useState<{ recipe: RandomQuery; quest: Quest; view?: View }>();
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const made = await workshop.random(recipe);
      if (!made.ok) return complain(made.reason);
      const checked = await workshop.check(made.value);
      const view = checked.ok ? checked.value.view : undefined;
      if (wanted) setRolled({ recipe, quest: made.value, view });
    }, QUIET_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [recipe]);
  return rolled;
}

function Roller({ onTaken }: { onTaken: () => void }) {
  const { t } = useTranslation("workshop-files");
  const words = useWords();
  const createRoom = useCreateRoom();
  const [recipe, setRecipe] = useState<RandomQuery>(() => ({
    rules: currentDraft().rules,
    size: "medium",
    difficulty: "medium",
    seed: anySeed(),
  }));
  const change = (part: Partial<RandomQuery>) => setRecipe({ ...recipe, ...part });
  const rolled = useRolled(recipe);
  const quest = rolled?.recipe === recipe ? rolled.quest : undefined;

  async function play(chosen: Quest) {
    const shared = await shareQuest(chosen);
    if (shared.ok) await createRoom(shared.value.id);
    else complain(shared.reason);
  }

  function edit(chosen: Quest) {
    openDraft(chosen);
    onTaken();
  }

  return (
    <div className={styles.roller} aria-busy={!quest}>
      <div className={styles.map}>
        {rolled?.view && <MapPreview view={rolled.view} detail="marks" />}
      </div>
      <div className={styles.side}>
        <Recipe recipe={recipe} onChange={change} />
        <div className={styles.story} aria-live="polite">
          {rolled && <h3>{words(rolled.quest.name)}</h3>}
          {rolled && <p>{words(rolled.quest.briefing ?? {})}</p>}
        </div>
        <div className={styles.actions}>
          <Button tone="outline" aria-disabled={!quest} onClick={() => quest && edit(quest)}>
            {t("random.edit")}
          </Button>
          <Button tone="red" aria-disabled={!quest} onClick={() => quest && play(quest)}>
            {t("play")}
          </Button>
        </div>
      </div>
    </div>
  );
}

interface RecipeProps {
  recipe: RandomQuery;
  onChange: (part: Partial<RandomQuery>) => void;
}

function Recipe({ recipe, onChange }: RecipeProps) {
  const { t } = useTranslation("workshop-files");
  const { t: front } = useTranslation("front");
  const ruleSets = byRuleSet(useCatalog().quests).map(({ rules }) => rules);

  function row<T extends string>(
    key: "rules" | "size" | "difficulty",
    among: readonly T[],
    nameOf: (value: T) => string,
  ): ReactNode {
    return (
      <div className={styles.row}>
        <span aria-hidden>{t(`random.${key}`)}</span>
        <Choice
          label={t(`random.${key}`)}
          among={among}
          chosen={recipe[key] as T}
          disabled={false}
          nameOf={nameOf}
          onChoose={(value) => onChange({ [key]: value })}
        />
      </div>
    );
  }

  return (
    <div className={styles.recipe}>
      {row("rules", ruleSets, (rules) => front(`rules.${rules}.short`))}
      {row("size", ["small", "medium", "large"], (size) => t(`random.sizes.${size}`))}
      {row("difficulty", ["easy", "medium", "hard"], (level) => front(`quest.${level}`))}
      <div className={styles.row}>
        <span aria-hidden>{t("random.seed")}</span>
        <TextField
          aria-label={t("random.seed")}
          title={t("random.seedHint")}
          inputMode="numeric"
          maxLength={SEED_DIGITS}
          value={recipe.seed}
          onChange={({ target }) => onChange({ seed: Number(target.value.replace(/\D/g, "")) })}
        />
        <Button tone="gold" onClick={() => onChange({ seed: anySeed() })}>
          <Dice aria-hidden />
          {t("random.roll")}
        </Button>
      </div>
    </div>
  );
}
