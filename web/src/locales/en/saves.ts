const words = {
  open: "Open a saved game",
  opening: "Opening the game…",
  download: "Download this game",
  downloaded: "The file opens from the front page of any Shamble server.",
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    saves: typeof words;
  }
}
