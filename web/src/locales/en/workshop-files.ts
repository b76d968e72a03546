const words = {
  opened: "Opened “{{name}}”. Undo brings back what was here.",
  new: {
    button: "New",
    title: "Begin a quest",
    blank: "From a blank map",
    earlier: "From an earlier draft",
    builtIn: "From a built-in quest",
    safe: "Your draft is not lost: Undo brings it back, and it will be listed here.",
  },
  random: {
    button: "Random",
    title: "A random quest",
    rules: "Rules",
    size: "Size",
    sizes: { small: "Small", medium: "Medium", large: "Large" },
    difficulty: "Difficulty",
    seed: "Seed",
    seedHint: "The same choices and seed always give the same quest.",
    roll: "Roll another",
    edit: "Edit",
  },
  upload: {
    button: "Open a file",
    drop: "Drop a quest file to open it",
    title: "This file cannot be opened",
    advice: "Mend “{{file}}” in a text editor, and open it again. Your draft is as it was.",
    nearly: "This file has slips of the pen",
    slips: "If the suggestions are what you meant, “{{file}}” can be opened with them.",
    correct: "Open with the suggestions",
  },
  download: "Download the file",
  share: {
    button: "Share",
    title: "Share this quest",
    link: "Link to the quest",
    qr: "The link as a QR code",
    hint: "Whoever opens the link can play this quest, or change a copy of it. It stays as it is now: after more edits, share it again.",
    local: "Only this computer can reach this server, so send your friends the file instead.",
  },
  play: "Play",
  unready: {
    title: "Not ready yet",
    advice: "A quest can be played or shared once these are mended.",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    "workshop-files": typeof words;
  }
}
