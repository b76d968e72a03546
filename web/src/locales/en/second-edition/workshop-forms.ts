export default {
  key: { objective_xp: "Adrenaline for an Objective" },
  story: { rare: "Team size, adrenaline, campaign" },
  rules: { anyArtifact: "A random rare weapon" },
  goal: {
    "take-artifacts": { name: "Take rare weapons", text: "Lying on the map, or as rewards." },
    exit: { name: "Evacuate" },
    "reach-level": { text: "One hero gains enough adrenaline." },
    burn: { text: "A Molotov lands in one Zone." },
  },
  survivors: { title: "Heroes of your own", add: "New hero", name: "Hero's name" },
};
