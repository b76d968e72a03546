import { useState } from "react";
import { useTranslation } from "react-i18next";
import LightBulb from "~icons/game-icons/light-bulb";
import { useRoom, useRoomActions } from "../connection";
import type { Answer } from "../protocol/types";
import { intentWords } from "../seats";
import { useTable } from "../table/context";
import { Button, toast } from "../ui";
import { Bar } from "./Bar";
import { answerWords } from "./labels";
import { select } from "./selection";

/** Asks what a bot would do in this seat. */
export function SuggestButton() {
  const { t } = useTranslation("advice");
  const { view } = useTable();
  const { suggest } = useRoomActions();
  const version = useRoom((room) => room.version);
  const [thinking, setThinking] = useState(false);

  async function ask() {
    if (thinking) return;
    setThinking(true);
    const hint = await suggest();
    setThinking(false);
    if (!hint) return toast(t("suggest.none"));
    select({ suggestion: { answer: hint.answer, why: intentWords(hint.intent, view), version } });
  }

  return (
    <Button size="small" data-do="suggest" aria-busy={thinking} onClick={ask}>
      <LightBulb aria-hidden /> <span>{t("suggest.ask")}</span>
    </Button>
  );
}

export function SuggestionBar({ answer, why }: { answer: Answer; why: string }) {
  const { t } = useTranslation("advice");
  const { t: say } = useTranslation("controls");
  const { view, play } = useTable();
  return (
    <Bar
      raised
      text={
        <>
          <b>{answerWords(answer, view)}.</b> {why}.
        </>
      }
    >
      {/* It takes the place of the button that asked, and so the keyboard's focus too. */}
      <Button autoFocus tone="gold" size="small" data-do="suggested" onClick={() => play(answer)}>
        {t("suggest.take")}
      </Button>
      <Button size="small" data-do="back" onClick={() => select()}>
        {say("back")}
      </Button>
    </Bar>
  );
}
