export default {
  goal: {
    exit: "Эвакуируйте всех",
    "reach-level": "Поднимите одного героя на уровень «{{level}}»",
    burn: "Бросьте Молотов в зону {{zones}}",
  },
  short: { exit: "Эвакуация", burn: "Молотов" },
};
