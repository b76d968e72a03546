export default {
  goal: {
    exit: "Эвакуируйте всех",
    "reach-level": "Поднимите одного героя на {{level, lowercase}} уровень",
    burn: "Бросьте Молотов в зону {{zones}}",
  },
  short: { exit: "Эвакуация", burn: "Молотов" },
  rule: { "no-deaths": "Гибель любого героя означает поражение." },
};
