export default {
  wounds: "Ранения: {{wounds}} из {{health}}",
  die: {
    plain: "Кубик: {{face}}",
    success: "Кубик: {{face}}, успех",
    failure: "Кубик: {{face}}, неудача",
    broken: "Кубик: {{face}}, оружие ломается",
  },
  card: {
    range: "дальн",
    dice: "куб",
    accuracy: "точн",
    damage: "урон",
    dual: "Парное: два одинаковых бьют разом",
    noisy: "Шумит",
    reloads: "Требует перезарядки",
    armor: "Защищает на {{needs}}+",
    door: {
      noisily: "Открывает двери шумно, без броска",
      quietly: "Открывает двери тихо, без броска",
    },
    doorRoll: {
      noisily: "Открывает двери шумно, на {{needs}}+",
      quietly: "Открывает двери тихо, на {{needs}}+",
    },
    allOut: "Кубики усиленной атаки: {{dice}}",
    keep: "Кубики в броске на потерю: {{dice}}",
    lit: "Горит",
    empty: "Разряжен",
    idle: "Не используется",
  },
};
