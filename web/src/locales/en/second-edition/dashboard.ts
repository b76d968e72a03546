export default {
  "level-from": "{{level}} level, from {{xp}} adrenaline",
  xp: "Adrenaline {{xp}}",
  "xp-to-next": "Adrenaline {{xp}} · {{more}} to go",
};
