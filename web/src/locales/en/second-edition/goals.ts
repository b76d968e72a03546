export default {
  goal: {
    exit: "Evacuate everyone",
    "reach-level": "Raise one hero to the {{level}} level",
    burn: "Throw a Molotov into Zone {{zones}}",
  },
  short: { exit: "Evacuation", burn: "Molotov" },
  rule: { "no-deaths": "If anyone dies, the mission is lost." },
};
