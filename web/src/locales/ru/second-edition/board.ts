export default {
  artifact: "Случайное редкое оружие",
  exit: "Эвакуация",
  walk: {
    wounded_one: "{{name}} ({{count}} ранение)",
    wounded_few: "{{name}} ({{count}} ранения)",
    wounded_many: "{{name}} ({{count}} ранений)",
    wounded_other: "{{name}} ({{count}} ранения)",
  },
};
