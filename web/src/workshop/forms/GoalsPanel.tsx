import { layout } from "./fields";
import { Goals } from "./goals/Goals";
import { Rules } from "./goals/Rules";

export function GoalsPanel() {
  return (
    <div className={layout.form}>
      <Goals />
      <Rules />
    </div>
  );
}
