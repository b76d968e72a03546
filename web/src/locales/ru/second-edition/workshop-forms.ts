export default {
  key: { objective_xp: "Адреналин за цель" },
  story: { rare: "Размер отряда, адреналин, кампания" },
  rules: { anyArtifact: "Случайное редкое оружие" },
  goal: {
    "take-artifacts": { name: "Добыть редкое оружие", text: "С карты или в награду." },
    exit: { name: "Эвакуироваться" },
    "reach-level": { text: "Хватит и одного героя." },
    burn: { text: "В выбранную зону летит Молотов." },
  },
  survivors: {
    title: "Свои герои",
    add: "Новый герой",
    skillAt: "{{level}} уровень: выберите умение",
    addSkill: "Выбрать умение",
    addChoice: "Или другое умение",
    allSkills: "‹ Все умения",
  },
};
