const words = {
  title: "Chat",
  field: "Message",
  placeholder: "Say something…",
  send: "Send",
  empty: "What is said here stays with the room.",
  unread_one: "{{count}} unread message",
  unread_other: "{{count}} unread messages",
  news: {
    joined: "{{name}} joins the table",
    watches: "{{name}} comes to watch",
    left: "{{name}} leaves the room",
    plays: "{{name}} now plays {{team}}",
    hosts: "{{name}} is now the host",
    locked: "The room is locked",
    unlocked: "The room is open again",
    voteFailed: "The vote is off, and the game goes on",
    points: "{{name}} points at Zone {{zone}}",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    chat: typeof words;
  }
}
