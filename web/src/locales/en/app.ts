const words = {
  loading: "Setting the table…",
  unreachable: "The server does not answer. Still trying…",
  unreadable: "The server cannot read this room. Its log has the cause. Still trying…",
  reconnecting: "Connection lost. Reconnecting…",
  notFound: {
    title: "A dead end",
    text: "There is no page at this address.",
    home: "To the front page",
  },
  crashed: {
    title: "Something broke",
    text: "Your game is safe on the server. Reload to get back to it.",
    reload: "Reload",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    app: typeof words;
  }
}
