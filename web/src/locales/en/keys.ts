const words = {
  title: "Keyboard shortcuts",
  lead: "Tab reaches every control, and Enter presses it. Letters go by their place on the keyboard, whatever the layout.",
  letters: "Letters and digits play the game",
  group: { turn: "Your turn", board: "The board", table: "The table", talk: "Talking" },
  does: {
    attack: "Line up an attack",
    search: "Search",
    noise: "Make Noise",
    arrange: "Trade or repack",
    undo: "Undo",
    "end-turn": "End the turn",
    suggest: "Suggest a move",
    back: "Cancel, close, or skip the film",
    board: "Go to the board",
    walk: "Walk from Zone to Zone",
    act: "Do what is offered there",
    within: "The next thing in this Zone",
    home: "Back to whoever is acting",
    numbered: "The Zones by number",
    ping: "Ping this Zone for everyone",
    forecast: "Show or hide the forecast",
    dashboard: "Go to the dashboard or the question",
    member: "Pick one of the team",
    gear: "The team's gear and skills",
    quest: "Goals and special rules",
    rules: "The rules",
    keys: "This list",
    chat: "Write in the chat",
    mute: "Microphone on or off",
    speak: "Push to talk",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    keys: typeof words;
  }
}
