export { ChatBox } from "./ChatBox";
export { ChatPanel } from "./ChatPanel";
export { useListening, useUnread } from "./talk";
export { Unread } from "./Unread";
