const words = {
  goal: {
    slay: { abomination: "Slay the Abomination", necromancer: "Slay a Necromancer" },
    escort: "Find the courier and take him along",
    "hold-out_one": "Hold out for one round",
    "hold-out_other": "Hold out for {{count}} rounds",
    exit: "Lead everyone out through the Exit",
    "take-objective": "Take the Objective",
    "take-objectives": "Take every Objective",
    "take-objectives-in_one": "Take the Objective in Zone {{zones}}",
    "take-objectives-in_other": "Take the Objectives in Zones {{zones}}",
    "take-artifacts_one": "Take a Vault artifact",
    "take-artifacts_other": "Take {{count}} Vault artifacts",
    kill: "Slay {{zombies, indefinite}}",
    "reach-level": "Raise one survivor to the {{level}} level",
    gather: "Gather {{cards, indefinite}}",
    shelter: "End a round with everyone in Zone {{zones}}, and no Zombie there",
    "corner-spawns": "Get every Spawn token into Zone {{zones}}",
    burn: "Light a Dragon Fire in Zone {{zones}}",
    "every-spawn": "{{order}} while every Spawn token is there",
  },
  short: {
    escort: "Courier",
    "hold-out": "Hold out",
    exit: "Escape",
    "take-objectives": "Objectives",
    "take-artifacts": "Artifacts",
    "reach-level": "{{level}} level",
    gather: "Supplies",
    shelter: "Shelter",
    "corner-spawns": "Corner the horde",
    burn: "Dragon Fire",
  },
  titled_one: "{{title}} (Zone {{zones}})",
  titled_other: "{{title}} (Zones {{zones}})",
  card: { missing: "{{card}}: {{missing}} more", held: "{{card}} ✓" },
  status: { later: "Counts after the goals above", met: "Done" },
  objective: {
    any: "Any Objective",
    red: "A red Objective",
    blue: "The blue Objective",
    green: "The green Objective",
  },
  rule: {
    "objective-summons-one":
      "{{objective}} summons {{zombie, indefinite}}, unless one is already out.",
    "objective-summons-or":
      "{{objective}} summons {{first, definite}}, or {{second, definite}} if that one is already out.",
    "set-aside": "Left out of the decks: {{things}}.",
    "read-as": "Where a Zombie card says {{printed}}, read {{meant}}.",
    "no-deaths": "If anyone dies, the quest is lost.",
    "objective-summons":
      "{{objective}} summons the first of these that is not on the board: {{zombies}}.",
    "objective-spawns": "{{objective}} draws a Zombie card for its Zone.",
    "objective-gives": "{{objective}} also gives {{cards, indefinite}}.",
    "objective-gives-artifact": "{{objective}} also gives a Vault artifact.",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    goals: typeof words;
  }
}
