export default { chart: { xp: "Адреналин отряда" } };
