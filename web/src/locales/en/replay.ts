const words = {
  title: "Replay: {{quest}}",
  gone: {
    title: "This replay is gone",
    text: "A replay is kept as long as its room, and a room that nobody plays in expires. Or the link may have been cut short.",
  },
  failed: "The replay did not load",
  retry: "Try again",
  controls: "Playback",
  play: "Play",
  pause: "Pause",
  back: "A move back",
  on: "A move on",
  roundBack: "A round back",
  roundOn: "A round on",
  speed: "Speed",
  times: "×{{speed, number}}",
  position: "Place in the game",
  at: "Round {{round}}, move {{move}} of {{moves}}",
  keys: "Space plays and pauses. ← → go by a move, Page Up and Page Down by a round.",
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    replay: typeof words;
  }
}
