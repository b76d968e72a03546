export default {
  all: { survivor: "All heroes" },
  kind: { survivor: "hero" },
  card: { artifacts: "Given by Objectives" },
  zombie: { xp: "Adrenaline for the kill" },
};
