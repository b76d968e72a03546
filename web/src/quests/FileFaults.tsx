import { useTranslation } from "react-i18next";
import type { Fault } from "../protocol/types";
import { useFaultText } from "../workshop/checker/wording";

const MOST_SHOWN = 5;

export function FileFaults({ file, faults }: { file: string; faults: Fault[] }) {
  const { t } = useTranslation("quests");
  const text = useFaultText();
  const more = faults.length - MOST_SHOWN;
  return (
    <>
      <p>{t("upload.refused", { file })}</p>
      <ul>
        {faults.slice(0, MOST_SHOWN).map((fault) => (
          <li key={JSON.stringify(fault)}>
            {fault.line && <b>{t("upload.line", { line: fault.line })} </b>}
            {text(fault)}
          </li>
        ))}
      </ul>
      {more > 0 && <p>{t("upload.more", { count: more })}</p>}
    </>
  );
}
