import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../ui";
import { Offer } from "./Offer";

interface Props {
  label: string;
  question: string;
  hint?: string;
  /** The ways to say yes. */
  answers: { label: string; onClick: () => void }[];
}

/** A button for what cannot be taken back. It asks first, with the focus on "Cancel". */
export function Sure({ label, question, hint, answers }: Props) {
  const { t } = useTranslation("seats");
  const [stage, setStage] = useState<"idle" | "asking" | "cancelled">("idle");
  if (stage !== "asking") {
    return (
      <Button size="small" autoFocus={stage === "cancelled"} onClick={() => setStage("asking")}>
        {label}
      </Button>
    );
  }
  return (
    <Offer title={question} hint={hint}>
      <Button size="small" autoFocus onClick={() => setStage("cancelled")}>
        {t("cancel")}
      </Button>
      {answers.map(({ label, onClick }) => (
        <Button key={label} tone="red" size="small" onClick={onClick}>
          {label}
        </Button>
      ))}
    </Offer>
  );
}
