export default {
  yours: "ваш герой",
  unhurt: "без ранений",
  wounds_one: "{{count}} ранение",
  wounds_few: "{{count}} ранения",
  wounds_many: "{{count}} ранений",
  wounds_other: "{{count}} ранения",
  "level-from": "{{level}} уровень, адреналин от {{xp}}",
  xp: "Адреналин {{xp}}",
  "id-card": "{{who}}: все умения",
  "all-skills": "Все умения",
  learned: "Освоено.",
};
