const words = {
  close: "Close",
  language: "Language",
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    ui: typeof words;
  }
}
