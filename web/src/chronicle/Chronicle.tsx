import { memo, useState } from "react";
import { useTranslation } from "react-i18next";
import { ChatBox } from "../chat";
import { Log } from "../chat/Log";
import { keyOf, useRemarks } from "../chat/talk";
import { useLanguage } from "../i18n";
import type { ChronicleEntry } from "../protocol/types";
import { useTable } from "../table/context";
import { Button } from "../ui";
import styles from "./Chronicle.module.css";
import { passageOf, type Setting } from "./lines";
import { LineRow, RemarkRow } from "./Row";
import { withoutStopovers, woven } from "./weaving";

/** Inputs and remarks shown at first, and added by each press of "earlier". */
const PAGE = 80;

interface PassageProps {
  entry: ChronicleEntry;
  setting: Setting;
  onPoint?: () => void;
}

/** What one input led to. Its words never change, except with the language. */
const Passage = memo(
  function Passage({ entry, setting, onPoint }: PassageProps) {
    useLanguage();
    return passageOf(entry.events, setting).map((line, index) => (
      <LineRow key={index} line={line} onPoint={onPoint} />
    ));
  },
  (before, after) => before.entry === after.entry,
);

interface Props {
  entries: readonly ChronicleEntry[];
  /** A line was pressed, and its Zone is lit. */
  onPoint?: () => void;
}

/** The game's story, with the table's talk where it was said. It fills a flex column. */
export function Chronicle({ entries, onPoint }: Props) {
  const { t } = useTranslation("chronicle");
  const { view, box } = useTable();
  const [shown, setShown] = useState(PAGE);
  const setting = { board: view.board, goals: view.goals, box };
  const story = withoutStopovers(woven(entries, useRemarks()));
  return (
    <>
      <Log label={t("title")} className={styles.log}>
        {story.length > shown && (
          <Button size="small" onClick={() => setShown(shown + PAGE)}>
            {t("earlier")}
          </Button>
        )}
        {story
          .slice(-shown)
          .map((item) =>
            "events" in item ? (
              <Passage key={item.version} entry={item} setting={setting} onPoint={onPoint} />
            ) : (
              <RemarkRow key={keyOf(item)} remark={item} onPoint={onPoint} />
            ),
          )}
      </Log>
      <ChatBox />
    </>
  );
}
