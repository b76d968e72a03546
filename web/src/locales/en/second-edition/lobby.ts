export default {
  seats: {
    nobody: "no hero yet",
  },
  team: {
    title: "Claim a hero · {{taken}} of {{of}} taken",
    hint: "All six go on every mission. A portrait shows the skills.",
  },
  skills: {
    from: "from {{xp}} adrenaline",
  },
  gear: {
    title: "Starting weapons",
  },
  quest: {
    map: "The mission’s map",
  },
  options: {
    smallChoicesHint: "even re-rolls and hits that gain nothing",
  },
  start: {
    unclaimed_one: "{{count}} unclaimed hero is dealt out at the start.",
    unclaimed_other: "{{count}} unclaimed heroes are dealt out at the start.",
    watchers_one: "{{count}} player has no hero, and will only watch.",
    watchers_other: "{{count}} players have no hero, and will only watch.",
    ready: "Every hero is taken.",
  },
};
