export default {
  place: { exit: "Эвакуация" },
  fault: {
    "too-few-artifacts": "Столько редкого оружия нет: в коробке его {{count}} шт.",
    "artifacts-not-offered":
      "Редкого оружия можно найти слишком мало: {{count}}. Положите его на карту или выдавайте за цели.",
  },
};
