const words = {
  "extra-action": {
    name: "+1 Action",
    text: "One more Action every turn, for anything.",
  },
  "bonus-damage:magic": {
    name: "+1 Damage: Magic",
    text: "Each hit of a magic attack deals 1 more Damage.",
  },
  "bonus-damage:melee": {
    name: "+1 Damage: Melee",
    text: "Each hit of a melee attack deals 1 more Damage.",
  },
  "bonus-damage:ranged": {
    name: "+1 Damage: Ranged",
    text: "Each hit of a ranged attack deals 1 more Damage.",
  },
  "bonus-roll:combat": {
    name: "+1 to dice roll: Combat",
    text: "Every die of any attack counts 1 higher, up to 6. A natural 1 still misses.",
  },
  "bonus-roll:magic": {
    name: "+1 to dice roll: Magic",
    text: "Every die of a magic attack counts 1 higher, up to 6. A natural 1 still misses.",
  },
  "bonus-roll:melee": {
    name: "+1 to dice roll: Melee",
    text: "Every die of a melee attack counts 1 higher, up to 6. A natural 1 still misses.",
  },
  "bonus-roll:ranged": {
    name: "+1 to dice roll: Ranged",
    text: "Every die of a ranged attack counts 1 higher, up to 6. A natural 1 still misses.",
  },
  "bonus-die:combat": {
    name: "+1 die: Combat",
    text: "One more die in any attack, or two more with a Dual pair.",
  },
  "bonus-die:magic": {
    name: "+1 die: Magic",
    text: "One more die in a magic attack, or two more with a Dual pair.",
  },
  "bonus-die:melee": {
    name: "+1 die: Melee",
    text: "One more die in a melee attack, or two more with a Dual pair.",
  },
  "bonus-die:ranged": {
    name: "+1 die: Ranged",
    text: "One more die in a ranged attack, or two more with a Dual pair.",
  },
  "free-action:combat": {
    name: "+1 free Combat Action",
    text: "An extra Action each turn, to be spent on any attack.",
  },
  "free-action:magic": {
    name: "+1 free Magic Action",
    text: "An extra Action each turn, to be spent on a magic attack.",
  },
  "free-action:melee": {
    name: "+1 free Melee Action",
    text: "An extra Action each turn, to be spent on a melee attack.",
  },
  "free-action:ranged": {
    name: "+1 free Ranged Action",
    text: "An extra Action each turn, to be spent on a ranged attack.",
  },
  "bloodlust:combat": {
    name: "Bloodlust: Combat",
    text: "For one Action, rush up to two Zones into Zombies and make any attack at once.",
  },
  "bloodlust:magic": {
    name: "Bloodlust: Magic",
    text: "For one Action, rush up to two Zones into Zombies and make a magic attack at once.",
  },
  "bloodlust:melee": {
    name: "Bloodlust: Melee",
    text: "For one Action, rush up to two Zones into Zombies and make a melee attack at once.",
  },
  "bloodlust:ranged": {
    name: "Bloodlust: Ranged",
    text: "For one Action, rush up to two Zones into Zombies and make a ranged attack at once.",
  },
  "frenzy:combat": {
    name: "Frenzy: Combat",
    text: "In any attack, each weapon rolls one more die for every Wound you bear.",
  },
  "frenzy:magic": {
    name: "Frenzy: Magic",
    text: "In a magic attack, each weapon rolls one more die for every Wound you bear.",
  },
  "frenzy:melee": {
    name: "Frenzy: Melee",
    text: "In a melee attack, each weapon rolls one more die for every Wound you bear.",
  },
  "frenzy:ranged": {
    name: "Frenzy: Ranged",
    text: "In a ranged attack, each weapon rolls one more die for every Wound you bear.",
  },
  "reaper:combat": {
    name: "Reaper: Combat",
    text: "When any attack kills, one more Zombie of the same kind in that Zone falls too. Once an Action.",
  },
  "reaper:magic": {
    name: "Reaper: Magic",
    text: "When a magic attack kills, one more Zombie of the same kind in that Zone falls too. Once an Action.",
  },
  "reaper:melee": {
    name: "Reaper: Melee",
    text: "When a melee attack kills, one more Zombie of the same kind in that Zone falls too. Once an Action.",
  },
  "reaper:ranged": {
    name: "Reaper: Ranged",
    text: "When a ranged attack kills, one more Zombie of the same kind in that Zone falls too. Once an Action.",
  },
  "roll-6:combat": {
    name: "Roll 6: +1 die Combat",
    text: "Each 6 in any attack earns another die, and so does a 6 on that one. Re-rolls come first.",
  },
  "roll-6:magic": {
    name: "Roll 6: +1 die Magic",
    text: "Each 6 in a magic attack earns another die, and so does a 6 on that one. Re-rolls come first.",
  },
  "roll-6:melee": {
    name: "Roll 6: +1 die Melee",
    text: "Each 6 in a melee attack earns another die, and so does a 6 on that one. Re-rolls come first.",
  },
  "roll-6:ranged": {
    name: "Roll 6: +1 die Ranged",
    text: "Each 6 in a ranged attack earns another die, and so does a 6 on that one. Re-rolls come first.",
  },
  "collector:walker": {
    name: "Collector: Walker",
    text: "Walkers you kill are worth twice the experience.",
  },
  "collector:fatty": {
    name: "Collector: Fatty",
    text: "Fatties you kill are worth twice the experience.",
  },
  "collector:runner": {
    name: "Collector: Runner",
    text: "Runners you kill are worth twice the experience.",
  },
  "collector:abomination": {
    name: "Collector: Abomination",
    text: "Abominations you kill are worth twice the experience.",
  },
  "collector:necromancer": {
    name: "Collector: Necromancer",
    text: "Necromancers you kill are worth twice the experience.",
  },
  "ironclad:walker": {
    name: "Ironclad: Walker",
    text: "Walkers cannot wound you.",
  },
  "ironclad:fatty": {
    name: "Ironclad: Fatty",
    text: "Fatties cannot wound you.",
  },
  "ironclad:runner": {
    name: "Ironclad: Runner",
    text: "Runners cannot wound you.",
  },
  "ironclad:abomination": {
    name: "Ironclad: Abomination",
    text: "Abominations cannot wound you.",
  },
  "ironclad:necromancer": {
    name: "Ironclad: Necromancer",
    text: "Necromancers cannot wound you.",
  },
  "free-action:enchantment": {
    name: "+1 free Enchantment Action",
    text: "An extra Action each turn, to be spent on an Enchantment.",
  },
  "free-action:move": {
    name: "+1 free Move Action",
    text: "An extra Action each turn, to be spent on a Move.",
  },
  "free-action:search": {
    name: "+1 free Search Action",
    text: "Your one Search of the turn costs no Action.",
  },
  "bonus-range": {
    name: "+1 max Range",
    text: "Your shots and combat spells reach one Zone further.",
  },
  "bonus-zone": {
    name: "+1 Zone per Move",
    text: "Every Move may go one Zone further. Zombies still stop you.",
  },
  "two-zones": {
    name: "2 Zones per Move Action",
    text: "A Move takes you one Zone or two. Zombies still stop you.",
  },
  ambidextrous: {
    name: "Ambidextrous",
    text: "Any two identical weapons or combat spells attack together, Dual or not.",
  },
  barbarian: {
    name: "Barbarian",
    text: "In melee you may roll a die for each Zombie in the Zone, in place of the weapon's own dice. Bonus dice come on top.",
  },
  blitz: {
    name: "Blitz",
    text: "Clear a Zone of its last Zombie, and you may Move at once for free.",
  },
  "born-leader": {
    name: "Born leader",
    text: "On your turn, grant a teammate one more Action for their next turn.",
  },
  "break-in": {
    name: "Break-in",
    text: "Doors open for you silently, with no tool and no roll, and one a turn costs no Action. Locked doors still need their key.",
  },
  charge: {
    name: "Charge",
    text: "As often as you like, and for free, run up to two Zones into one that holds Zombies.",
  },
  destiny: {
    name: "Destiny",
    text: "Once a turn, you may throw away an Equipment card you have just drawn and draw another.",
  },
  "free-reload": {
    name: "Free reload",
    text: "Your weapons reload themselves after every shot.",
  },
  "hit-and-run": {
    name: "Hit & run",
    text: "After an attack that kills, you may Move for free, and Zombies cannot hold you back.",
  },
  "hold-your-nose": {
    name: "Hold your nose",
    text: "Where you have killed a Zombie this round you may Search for free, even in a street or a Vault. Still one Search a turn.",
  },
  "iron-hide": {
    name: "Iron hide",
    text: "With no armor on, you still stop hits on 5 or more. With armor on, each of its dice counts 1 higher.",
  },
  "iron-rain": {
    name: "Iron rain",
    text: "When shooting you may roll a die for each Zombie in the target Zone, in place of the weapon's own dice. Bonus dice come on top.",
  },
  "is-that-all-youve-got": {
    name: "Is that all you've got?",
    text: "When Wounds are coming, you may give up Equipment instead: one card for each Wound.",
  },
  jump: {
    name: "Jump",
    text: "Once a turn, for an Action, leap to a Zone two away that you can see, over whatever is between. Zombies beside you still hold you back.",
  },
  lifesaver: {
    name: "Lifesaver",
    text: "Once a turn, for free, pull teammates to you out of a neighboring Zone that holds Zombies. Not through a closed door, nor into or out of a Vault.",
  },
  "lock-it-down": {
    name: "Lock it down",
    text: "For an Action, shut an open door of your Zone. Opening it again wakes nothing new.",
  },
  loud: {
    name: "Loud",
    text: "Once a turn, for free, make your Zone the noisiest on the board until your next turn.",
  },
  "low-profile": {
    name: "Low profile",
    text: "Your friends' stray shots and spells never hit you. Dragon Fire does.",
  },
  lucky: {
    name: "Lucky",
    text: "You may roll all the dice of an Action or an armor roll once more, on top of any other re-roll. The new roll stands.",
  },
  "mana-rain": {
    name: "Mana rain",
    text: "With a combat spell you may roll a die for each Zombie in the target Zone, in place of the spell's own dice. Bonus dice come on top.",
  },
  marksman: {
    name: "Marksman",
    text: "You pick which Zombies your shots and spells hit, and your misses harm no friend.",
  },
  "matching-set": {
    name: "Matching set!",
    text: "Find a Dual card in a Search, and you may take its twin from the deck as well.",
  },
  "point-blank": {
    name: "Point-blank",
    text: "Any bow or spell can hit your own Zone. There you pick the targets, and your misses harm no friend.",
  },
  regeneration: {
    name: "Regeneration",
    text: "Live to the end of the round, and all your Wounds heal.",
  },
  rotten: {
    name: "Rotten",
    text: "End a turn without attacking or making noise, and Zombies take you for one of their own until you do either. They still hold you back.",
  },
  scavenger: {
    name: "Scavenger",
    text: "You can Search streets and Vaults as well as rooms.",
  },
  "bonus-card": {
    name: "Search: +1 card",
    text: "Every Search turns up one more card.",
  },
  shove: {
    name: "Shove",
    text: "Once a turn, for free, push all the Zombies in your Zone into a neighboring one that is open to it.",
  },
  slippery: {
    name: "Slippery",
    text: "Walking away from Zombies costs you no extra Actions. Walking into them still stops you.",
  },
  spellbook: {
    name: "Spellbook",
    text: "Your combat spells and Enchantments work from any slot, as if in hand.",
  },
  spellcaster: {
    name: "Spellcaster",
    text: "An extra Action each turn, for a magic attack or an Enchantment.",
  },
  sprint: {
    name: "Sprint",
    text: "Once a turn, a Move may cover two or three Zones. Zombies still stop you.",
  },
  "steady-hand": {
    name: "Steady hand",
    text: "Your missed shots and spells spare your friends. Dragon Fire does not.",
  },
  "super-strength": {
    name: "Super strength",
    text: "Any melee weapon deals Damage 3 in your hands: enough for an Abomination.",
  },
  swordmaster: {
    name: "Swordmaster",
    text: "Any two identical melee weapons attack together, Dual or not.",
  },
  tactician: {
    name: "Tactician",
    text: "Take your turn whenever you like among the other survivors' turns.",
  },
  taunt: {
    name: "Taunt",
    text: "Once a turn, for free, goad the Zombies of a Zone in sight: they act at once, and go for you alone.",
  },
  tough: {
    name: "Tough",
    text: "In each Zombies' Phase, the first Wound dealt to you does not count.",
  },
  "trick-shot": {
    name: "Trick shot",
    text: "The two halves of a Dual pair of ranged weapons or spells may aim at different Zones.",
  },
  "zombie-link": {
    name: "Zombie link",
    text: "Whenever an Extra Activation card is drawn, you take a whole turn before the Zombies stir.",
  },
  "damage-with:*": {
    name: "+1 Damage: {{card}}",
    text: "This card deals 1 more Damage in your hands: {{card}}.",
  },
  "starts-with:*": {
    name: "Starts with: {{card}}",
    text: "You begin the quest with this card: {{card}}.",
  },
  "bonus-damage:combat": {
    name: "+1 Damage: Combat",
    text: "Each hit of any attack deals 1 more Damage.",
  },
  "damage-2:combat": {
    name: "Combat: Damage 2",
    text: "Any weapon deals at least Damage 2 in your hands: enough for a Fatty.",
  },
  "damage-2:melee": {
    name: "Melee: Damage 2",
    text: "Any melee weapon deals at least Damage 2 in your hands: enough for a Fatty.",
  },
  "damage-2:ranged": {
    name: "Ranged: Damage 2",
    text: "Any gun deals at least Damage 2 in your hands: enough for a Fatty.",
  },
  "dreadnought:walker": {
    name: "Dreadnought: Walker",
    text: "Walkers cannot wound you.",
  },
  "dreadnought:fatty": {
    name: "Dreadnought: Fatty",
    text: "Fatties cannot wound you.",
  },
  "dreadnought:runner": {
    name: "Dreadnought: Runner",
    text: "Runners cannot wound you.",
  },
  "dreadnought:abomination": {
    name: "Dreadnought: Abomination",
    text: "Abominations cannot wound you.",
  },
  "full-auto": {
    name: "Full auto",
    text: "When shooting you may roll a die for each Zombie in the target Zone, in place of the weapon's own dice. Bonus dice come on top.",
  },
  gunslinger: {
    name: "Gunslinger",
    text: "Any two identical guns fire together, Dual or not.",
  },
  medic: {
    name: "Medic",
    text: "As each round ends, you and every hero in your Zone heal one Wound. You gain 1 adrenaline for each.",
  },
  "slip-through": {
    name: "Slippery",
    text: "Zombies never hold you back: walking away from them costs no extra Actions.",
  },
  sniper: {
    name: "Sniper",
    text: "You pick which Zombies your shots hit, and your misses harm no friend.",
  },
  "two-cards": {
    name: "Search: 2 cards",
    text: "Every Search turns up two cards. A Flashlight adds no third.",
  },
  webbing: {
    name: "Webbing",
    text: "Everything you carry works as if it were in hand.",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    skills: typeof words;
  }
}
