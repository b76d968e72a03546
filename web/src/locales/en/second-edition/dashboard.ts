export default {
  "level-from": "{{level}} level, from {{xp}} adrenaline",
  xp: "Adrenaline {{xp}}",
};
