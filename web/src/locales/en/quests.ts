const words = {
  yours: "Your quests",
  keep: "Keep, edit or share this quest",
  upload: {
    title: "From a file",
    hint: "A quest file from the workshop, or from a friend.",
    pick: "Upload a quest",
    busy: "Checking…",
    refused: "{{file}} cannot be played:",
    tooBig: "That file is too large to be a quest.",
    line: "Line {{line}}:",
    more_one: "And {{count}} more fault. The workshop shows them all on the map.",
    more_other: "And {{count}} more faults. The workshop shows them all on the map.",
    draw: "Draw a map, in a new tab",
  },
  link: {
    title: "From a link",
    field: "Paste a quest's link",
    pick: "Use this quest",
    "no-link": "That is not a quest's link, which has /q/ in it. The workshop gives one.",
    "no-quest":
      "This server has no quest at that link. It may be cut short or expired. If it is from another server, download the quest there and upload the file here.",
  },
  random: {
    title: "A random quest",
    rules: "Rules",
    size: "Map size",
    difficulty: "Difficulty",
    small: "Small",
    medium: "Medium",
    large: "Large",
    roll: "Roll a quest",
    busy: "Building the town…",
  },
  page: {
    title: "{{name}} · Shamble",
    play: "Play",
    playHint: "Opens a room, with a link for your friends.",
    edit: "Open in the workshop",
    download: "Download",
    survivors: "Its own survivors",
    exactly_one: "for {{count}} survivor",
    exactly_other: "for {{count}} survivors",
    between: "for {{min}} to {{max}} survivors",
    home: "Front page",
  },
  missing: {
    title: "No quest at this link",
    text: "The link may be cut short, or the quest went unused for so long that the server let it go. Ask its author to share it again. Rooms that play it still have their copy.",
    retry: "Try again",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    quests: typeof words;
  }
}
