import { lazyWorded } from "../i18n";

export { ReferenceDialog } from "./ReferenceDialog";
export { RuleLink } from "./RuleLink";
export { RulesButton } from "./RulesButton";
export { lookUp, type Subject } from "./subject";
export type { TopicId } from "./topics";

export const ReferencePage = lazyWorded(
  ["game", "reference"],
  async () => (await import("./Page")).Page,
);
