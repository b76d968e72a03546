const words = {
  counting: "Counting the deeds…",
  retry: "Ask again",
  deeds: {
    title: "Who did what",
    kills: "Kills",
    wounds: "Wounds",
    doors: "Doors",
    searches: "Searches",
    objectives: "Objectives",
  },
  honour: {
    slayer: { name: "Bane of the dead", why: "Nobody killed more" },
    seeker: { name: "Eye on the prize", why: "Nobody took more Objectives" },
    locksmith: { name: "Terror of doors", why: "Nobody opened more" },
    scavenger: { name: "Deep pockets", why: "Nobody searched more often" },
    bulwark: { name: "Living shield", why: "Nobody took more Wounds" },
    lucky: { name: "Fortune’s darling", why: "Nobody had kinder dice" },
    jinxed: { name: "Born on a bad day", why: "Nobody had worse dice" },
    scout: { name: "Tireless legs", why: "Nobody went farther" },
    unscathed: { name: "Not a scratch", why: "Never wounded" },
  },
  dice: {
    title: "The dice",
    none: "No dice rolled",
    own: "Dice: {{successes}} of {{dice}}, against {{expected, number}} expected",
    team: "Dice rolled: {{dice}}. Successes: {{successes}}, against {{expected, number}} expected.",
    faces: "How often each face came up",
    even: "The dashed line is an even share.",
    fortune: {
      cruel: "The dice were cruel.",
      poor: "The dice were against you.",
      fair: "The dice fell as dice do.",
      kind: "The dice were on your side.",
      blessed: "The dice were a marvel.",
    },
  },
  chart: {
    title: "Round by round",
    round: "Round",
    opening: "Start",
    zombies: "Zombies on the board",
    xp: "The team’s experience",
    rewinds: "Times replayed",
    rewound_one: "The table went back once. What it took back is not counted.",
    rewound_other: "The table went back {{count}} times. What it took back is not counted.",
  },
  keep: {
    title: "To keep",
    watch: "Watch the replay",
    share: "Share the replay",
    link: "Link to the replay",
    copy: "Copy",
    safe: "The link gives no seat, and shows neither the room nor its chat.",
    local: "It works only on this computer, since no other can reach this server.",
  },
  report: {
    open: "Report a wrong ruling",
    about:
      "You get a text file with this position and the last moves. Send it to whoever runs this server, or to Shamble’s makers, who can play it through the rules again. It holds no names, no chat and no hidden card.",
    note: "What should have happened?",
    download: "Download the position",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    afterwards: typeof words;
  }
}
