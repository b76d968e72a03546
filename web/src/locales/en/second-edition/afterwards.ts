export default { chart: { xp: "The team’s adrenaline" } };
