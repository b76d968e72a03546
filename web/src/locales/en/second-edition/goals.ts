export default {
  goal: {
    "take-artifacts_one": "Take a rare weapon",
    "take-artifacts_other": "Take {{count}} rare weapons",
    exit: "Evacuate everyone",
    "reach-level": "Raise one hero to the {{level}} level",
    burn: "Throw a Molotov into Zone {{zones}}",
  },
  short: { "take-artifacts": "Rare weapons", exit: "Evacuation", burn: "Molotov" },
  rule: {
    "objective-gives-artifact": "{{objective}} also gives a rare weapon.",
    "no-deaths": "If anyone dies, the mission is lost.",
  },
};
