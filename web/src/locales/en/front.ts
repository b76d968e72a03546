const words = {
  slogan: {
    dead: "The dead are slow.",
    friends: "Your friends are one link away.",
  },
  about:
    "A co-op zombie board game for one to six, with voice and faces at the table, by Zombicide’s Black Plague or second edition rules. You argue about the plan; we move the horde. No account, nothing to install.",
  create: "Create a room",
  draw: "Draw a map",
  defaultName: "Player",
  join: {
    code: "Room code",
    submit: "Join by code",
    blank: "Type the code that your friend sent you.",
  },
  learn: "Learn in five minutes:",
  continue: {
    title: "Continue",
    round: "Round {{round}}",
    lobby: "In the lobby",
    players_one: "{{count}} player",
    players_other: "{{count}} players",
    visited: "{{code}} · {{date, datetime(day: numeric; month: short)}}",
    expires: "Kept until {{date, datetime(dateStyle: medium)}}",
    putOff: "Every move puts this off.",
    resume: "Resume",
  },
  shelf: {
    title: "Pick a quest",
    all_one: "All {{count}} quest",
    all_other: "All {{count}} quests",
    random: "Random quest",
    folder: "Made for this server",
    fewer: "Fewer quests",
  },
  quest: {
    minutes: "{{minutes}} min",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    measured: "Bots win {{percent}}%",
    measuredIn: "A team of bots won {{wins}} of its {{games}} games here",
  },
  reference: {
    title: "Rules",
    failed: "The rules could not be fetched. Check your connection, and reload the page.",
    rule: "Read the rule",
    ruleFor: "Read the rule: {{about}}",
  },
  unofficial:
    "An unofficial fan project, not affiliated with or endorsed by the makers of Zombicide.",
  credits: {
    title: "Credits",
    game: "The game",
    gameText:
      "Shamble plays by the rules of Zombicide: Black Plague and Zombicide 2nd Edition, from Guillotine Games and CMON. Those names belong to their owners. The maps, scenery and wording here are our own. If you like them, buy the boxes.",
    icons: "Icons and portraits",
    iconsText:
      "From the Game-icons.net collection, recolored and framed. Its artists are {{artists, list}}.",
    fonts: "Fonts",
    fontsText: "{{fonts, list}}, each under the SIL Open Font License 1.1.",
  },
  rules: {
    "black-plague": {
      short: "Black Plague",
      name: "Black Plague · swords and spells in a village",
      number: "Village · quest {{number}}",
      first: "Village · start here",
      own: "Village · custom",
    },
    "second-edition": {
      short: "Second edition",
      name: "Second edition · a campaign in the city",
      number: "City · mission {{number}}",
      own: "City · custom",
      first: "City · mission {{number}}",
    },
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    front: typeof words;
  }
}
