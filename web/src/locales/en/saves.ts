const words = {
  open: "Open a saved game",
  opening: "Opening the game…",
  tooBig: "That file is too large to be a saved game.",
  download: "Download this game",
  downloaded: "The file opens from the front page of any Shamble server.",
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    saves: typeof words;
  }
}
