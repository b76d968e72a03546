export { Button } from "./Button";
export { Dialog } from "./Dialog";
export { LanguageSwitch } from "./LanguageSwitch";
export { Heading, Panel, Section } from "./Panel";
export { Popover } from "./Popover";
export { Toasts } from "./Toasts";
export { toast } from "./toast";
