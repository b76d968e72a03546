export { GoalList } from "./GoalList";
export { GoalText, SpecialRuleText } from "./texts";
