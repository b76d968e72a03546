export default {
  wounds: "Ранения: {{wounds}} из {{health}}",
  die: {
    plain: "Кубик: {{face}}",
    success: "Кубик: {{face}}, успех",
    failure: "Кубик: {{face}}, неудача",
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
    door: "Открывает двери без броска",
    doorRoll: "Открывает двери на {{needs}}+",
    empty: "Разряжен",
    idle: "Не используется",
  },
};
