const words = {
  title: "Trial games",
  about:
    "Bots play your quest with its usual team while you go on drawing. They show how hard it is, and where it bites.",
  run: "Play {{games}} games",
  more: "{{games}} more",
  again: "Play again",
  stop: "Stop",
  progress: "Games played: {{played}} of {{wanted}}",
  waiting: "Waiting for the server…",
  mendFirst: "Bots can play once the checker finds nothing to mend.",
  stale: "Out of date: the quest has changed since these games.",
  unfinished:
    "Games that took the bots too long, and are not counted: {{games}}. A smaller map plays faster.",
  won: "won {{wins}} of {{games}}",
  interval: "likely {{low}}–{{high}}%",
  intervalHint: "The true rate lies in this range with 95% confidence. More games narrow it.",
  rounds_one: "round to win",
  rounds_other: "rounds to win",
  roundsLost_one: "round to lose",
  roundsLost_other: "rounds to lose",
  range: "from {{least}} to {{most}}",
  deathsAGame: "deaths a game",
  defeats: {
    title: "How it was lost",
    "all-dead": "The team was wiped out",
    death: "Someone died who must not",
    invasion: "The Necromancers overran the town",
    conceded: "The bots got stuck",
  },
  deaths: { title: "Where survivors die", zone: "Zone {{zone}}", none: "Nobody died." },
  beside: {
    title: "Beside the built-in quests",
    quest: "Quest",
    wins: "Bots win",
    rounds: "Rounds",
    yours: "Your quest",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    "workshop-trials": typeof words;
  }
}
