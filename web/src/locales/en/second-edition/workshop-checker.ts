export default {
  place: { exit: "Evacuation" },
  fault: {
    "too-few-artifacts": "There are not so many rare weapons. The box has {{count}}.",
    "artifacts-not-offered":
      "Too few rare weapons can be found: {{count}}. Add some as loot, or have an Objective give one.",
  },
};
