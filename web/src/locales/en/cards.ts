const words = {
  axe: {
    name: "Axe",
    line: "Opens any door",
    text: "Splits a door with no roll, though the whole street hears it. Two can be swung together.",
  },
  dagger: {
    name: "Dagger",
    line: "+1 die, other hand",
    text: "The melee weapon in your other hand rolls one more die, so a pair of Daggers rolls four. No help against doors.",
  },
  "great-sword": {
    name: "Great Sword",
    line: "Five wild dice",
    text: "Five dice in one clumsy sweep. At its best in a crowd of Walkers.",
  },
  hammer: {
    name: "Hammer",
    line: "Kills Fatties",
    text: "One die, but heavy enough to bring down a Fatty. Two can be swung together.",
  },
  "short-sword": {
    name: "Short Sword",
    line: "Better than fists",
    text: "A plain blade that can also force a door. Two can be swung together.",
  },
  sword: {
    name: "Sword",
    line: "Two steady dice",
    text: "A soldier's blade: two dice, or four with one in each hand. It can force a door.",
  },
  "short-bow": {
    name: "Short Bow",
    line: "Silent and sure",
    text: "Shoots arrows into your own Zone or the next, without a sound.",
  },
  longbow: {
    name: "Longbow",
    line: "Reaches three Zones",
    text: "Sends a silent arrow up to three Zones away, but cannot shoot into your own.",
  },
  crossbow: {
    name: "Crossbow",
    line: "Kills Fatties afar",
    text: "Its bolts kill a Fatty one or two Zones away. It cannot shoot into your own Zone.",
  },
  "hand-crossbow": {
    name: "Hand Crossbow",
    line: "Needs reloading",
    text: "Accurate, but empty after each shot: spend an Action to reload, or wait for the round to end. Two fire, and reload, together.",
  },
  "repeating-crossbow": {
    name: "Repeating Crossbow",
    line: "A hail of bolts",
    text: "Three hasty bolts at short range, with no reloading. Two fire together. Mind your friends.",
  },
  "orcish-crossbow": {
    name: "Orcish Crossbow",
    line: "Shoots and clubs",
    text: "A Vault artifact that kills Fatties both at range and in melee. It must be reloaded between shots, but clubs just as well empty.",
  },
  "mana-blast": {
    name: "Mana Blast",
    line: "A first spell",
    text: "A small, noisy spell for your own Zone or the next. Two can be cast together.",
  },
  "death-strike": {
    name: "Death Strike",
    line: "Kills Fatties",
    text: "A noisy spell strong enough for a Fatty. Two can be cast together.",
  },
  fireball: {
    name: "Fireball",
    line: "Three burning dice",
    text: "A noisy burst of three dice at short range. Two can be cast together.",
  },
  "lightning-bolt": {
    name: "Lightning Bolt",
    line: "Reaches three Zones",
    text: "Strikes anywhere from your own Zone to three away, with thunder to match. Two can be cast together.",
  },
  inferno: {
    name: "Inferno",
    line: "Burns Fatties too",
    text: "A Vault artifact: four noisy dice, each able to kill a Fatty.",
  },
  healing: {
    name: "Healing",
    line: "Heals 1 Wound",
    text: "Once a turn, for an Action: you or a survivor in sight loses one Wound. Noisy.",
  },
  invisibility: {
    name: "Invisibility",
    line: "Hides a survivor",
    text: "Once a turn, for an Action: Zombies ignore you or a survivor in sight for the rest of the round, unless that survivor attacks or makes noise. Noisy.",
  },
  repulse: {
    name: "Repulse",
    line: "Pushes Zombies back",
    text: "Once a turn, for an Action: drive every Zombie in a Zone you can see one Zone further from you. Noisy.",
  },
  speed: {
    name: "Speed",
    line: "A free Move",
    text: "Once a turn, for an Action: you or a survivor in sight may at once move one or two Zones, if no Zombie stands with them. Noisy.",
  },
  "leather-armor": {
    name: "Leather Armor",
    line: "Stops a hit on 5+",
    text: "Worn on the body, it rolls a die for each hit and stops it on 5 or more. Useless against an Abomination or Dragon Fire.",
  },
  "chainmail-armor": {
    name: "Chainmail",
    line: "Stops a hit on 4+",
    text: "Worn on the body, it rolls a die for each hit and stops it on 4 or more. Useless against an Abomination or Dragon Fire.",
  },
  "plate-armor": {
    name: "Plate Armor",
    line: "Stops a hit on 3+",
    text: "Worn on the body, it rolls a die for each hit and stops it on 3 or more. Useless against an Abomination or Dragon Fire.",
  },
  shield: {
    name: "Shield",
    line: "4+ or re-roll armor",
    text: "Held, it either stops hits on 4 or more by itself, or lets you re-roll the armor you wear.",
  },
  torch: {
    name: "Torch",
    line: "Search: +1 card",
    text: "Held, it turns up one more card in a Search. For an Action, throw it into Dragon Bile in your Zone or the next: everything there dies.",
  },
  "dragon-bile": {
    name: "Dragon Bile",
    line: "Pour, then light",
    text: "For an Action, pour it from your hand into your Zone or the next. A Torch turns the pool into Dragon Fire, which kills even an Abomination.",
  },
  "plenty-of-arrows": {
    name: "Plenty of Arrows",
    line: "Re-roll bows",
    text: "From the backpack, it lets you roll all the dice of a bow shot again. The second roll stands.",
  },
  "plenty-of-bolts": {
    name: "Plenty of Bolts",
    line: "Re-roll crossbows",
    text: "From the backpack, it lets you roll all the dice of a crossbow shot again. The second roll stands.",
  },
  apples: {
    name: "Apples",
    line: "Eat for 1 XP",
    text: "Food. Eating them takes no Action and gives 1 experience.",
  },
  "salted-meat": {
    name: "Salted Meat",
    line: "Eat for 1 XP",
    text: "Food. Eating it takes no Action and gives 1 experience.",
  },
  water: {
    name: "Water",
    line: "Drink for 1 XP",
    text: "It counts as food. Drinking it takes no Action and gives 1 experience.",
  },
  aaahh: {
    name: "Aaahh!!",
    line: "A Walker!",
    text: "Something in the cupboard was not dead enough. The Search ends, and a Walker appears in the room.",
  },
  "baseball-bat": {
    name: "Baseball Bat",
    line: "Two sure swings",
    text: "Two dice that seldom miss, and no noise. It will not stop a Fatty, or open a door.",
  },
  crowbar: {
    name: "Crowbar",
    line: "Opens doors quietly",
    text: "A poor weapon, but it opens any door without a sound.",
  },
  "fire-axe": {
    name: "Fire Axe",
    line: "Kills Fatties",
    text: "Heavy enough for a Fatty. It opens doors too, loudly.",
  },
  pistol: {
    name: "Pistol",
    line: "Accurate, and loud",
    text: "One accurate, noisy shot into your own Zone or the next. Two fire together. It takes bullets.",
  },
  chainsaw: {
    name: "Chainsaw",
    line: "Five roaring dice",
    text: "Five dice, each able to kill a Fatty. It cuts through doors as well, and everything it does is noisy.",
  },
  katana: {
    name: "Katana",
    line: "Two silent dice",
    text: "Two silent dice, or four with one in each hand.",
  },
  kukri: {
    name: "Kukri",
    line: "Kills Fatties",
    text: "Two silent dice, each able to kill a Fatty.",
  },
  machete: {
    name: "Machete",
    line: "Sure and heavy",
    text: "One sure, silent blow that kills a Fatty. Two can be swung together.",
  },
  "sawed-off": {
    name: "Sawed-Off",
    line: "Needs reloading",
    text: "Two accurate, noisy dice, and then it is empty: spend an Action to reload, or wait for the round to end. Two fire together. It takes shells.",
  },
  shotgun: {
    name: "Shotgun",
    line: "Kills Fatties",
    text: "Two noisy dice at short range, each able to kill a Fatty. It takes shells.",
  },
  "sniper-rifle": {
    name: "Sniper Rifle",
    line: "Picks its target",
    text: "Hits the Zombie you choose, one to three Zones away, and never a friend. Noisy. It takes bullets.",
  },
  "sub-mg": {
    name: "Sub-MG",
    line: "A noisy burst",
    text: "Three wild, noisy dice. Two fire together. It takes bullets; mind your friends.",
  },
  "rescue-saw": {
    name: "Rescue Saw",
    line: "Kills Abominations",
    text: "A super-weapon: three noisy dice of Damage 3, enough for an Abomination. It cuts through doors too.",
  },
  "harpoon-gun": {
    name: "Harpoon Gun",
    line: "Four silent dice",
    text: "A super-weapon: four sure, silent dice that kill Fatties one or two Zones away. It must be reloaded between shots.",
  },
  molotov: {
    name: "Molotov",
    line: "Burns a whole Zone",
    text: "Throw it from your hand into the next Zone: everything there dies, Abominations and friends alike. One use, and noisy.",
  },
  flashlight: {
    name: "Flashlight",
    line: "Search: 2 cards",
    text: "From any slot, it makes a Search two cards and lets you aim into dark rooms. Lit at night, it restores your aim, and Zombies see you from afar.",
  },
  medkit: {
    name: "Medkit",
    line: "Heals 1 Wound",
    text: "For an Action, heal one Wound of your own or of a hero in your Zone. It works from any slot, once.",
  },
  "plenty-of-bullets": {
    name: "Plenty of Bullets",
    line: "Re-roll bullets",
    text: "From any slot, it lets you roll the dice of a Pistol, Sub-MG or Sniper Rifle again. The second roll stands.",
  },
  "plenty-of-shells": {
    name: "Plenty of Shells",
    line: "Re-roll shells",
    text: "From any slot, it lets you roll the dice of a Shotgun or Sawed-Off again. The second roll stands.",
  },
  "bag-of-rice": {
    name: "Bag of Rice",
    line: "+3 adrenaline",
    text: "Supplies. Eat on your turn, for no Action, to gain 3 adrenaline. Discarding gives nothing.",
  },
  "canned-food": {
    name: "Canned Food",
    line: "+3 adrenaline",
    text: "Supplies. Eat on your turn, for no Action, to gain 3 adrenaline. Discarding gives nothing.",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    cards: typeof words;
  }
}
