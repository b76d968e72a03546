const words = {
  title: "Dashboard",
  yours: "yours",
  unhurt: "unhurt",
  wounds_one: "{{count}} Wound",
  wounds_other: "{{count}} Wounds",
  level: "{{level}} level",
  "level-from": "{{level}} level, from {{xp}} XP",
  xp: "{{xp}} XP",
  "id-card": "{{who}}: every skill",
  "all-skills": "All skills",
  learned: "Learned.",
  also: "The {{slot}} slot also holds, ready for use: {{cards}}.",
  vacant: "{{slot}}: empty",
  backpack: "Backpack · {{used}} of {{of}}",
  pack: "Pack",
  share: "{{used}} of {{of}}",
  "actions-left": "Actions left",
  "actions-of": "{{who}} is acting",
  of: "of {{of}}",
  free: {
    trade: "more of this trade",
    list: "Free: {{actions}}",
    move: "move",
    melee: "melee",
    ranged: "shot",
    magic: "magic",
    enchantment: "enchantment",
    search: "search",
    door: "door",
    reorganize: "repack",
  },
  attack: "Attack",
  search: "Search",
  noise: "Noise",
  trade: "Trade",
  arrange: "Repack",
  undo: "Undo",
  "end-turn": "End turn",
  "end-anyway": "End anyway",
  "to-level": {
    blue: "{{more}} to Blue",
    yellow: "{{more}} to Yellow",
    orange: "{{more}} to Orange",
    red: "{{more}} to Red",
  },
  "next-skill": "Next at {{xp}}",
  times: "{{thing}} ×{{times}}",
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    dashboard: typeof words;
  }
}
