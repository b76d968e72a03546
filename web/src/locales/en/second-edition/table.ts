export default {
  top: { quest: "Mission {{number}}", players: "Heroes" },
  team: { xp: "adrenaline {{xp}}", escaped: { male: "Evacuated", female: "Evacuated" } },
  quest: {
    open: "Mission and rules",
    "objective-xp": "Each Objective is worth {{xp}} adrenaline.",
    danger: "Zombie cards are read at the level of the most experienced hero: {{level}}.",
  },
};
