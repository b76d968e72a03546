export default {
  goal: {
    "take-artifacts_one": "Добудьте {{count}} единицу редкого оружия",
    "take-artifacts_few": "Добудьте {{count}} единицы редкого оружия",
    "take-artifacts_many": "Добудьте {{count}} единиц редкого оружия",
    "take-artifacts_other": "Добудьте {{count}} единицы редкого оружия",
    exit: "Эвакуируйте всех",
    "reach-level": "Поднимите одного героя на {{level, lowercase}} уровень",
    burn: "Бросьте Молотов в зону {{zones}}",
  },
  short: { "take-artifacts": "Редкое оружие", exit: "Эвакуация", burn: "Молотов" },
  rule: {
    "objective-gives-artifact": "{{objective}} приносит ещё и редкое оружие.",
    "no-deaths": "Гибель любого героя означает поражение.",
  },
};
