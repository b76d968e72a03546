const words = {
  title: "Workshop",
  pageTitle: "Workshop · Shamble",
  nameless: "No name yet",
  rename: "Rename the quest",
  undo: "Undo",
  redo: "Redo",
  tabs: {
    label: "Parts of the quest",
    zone: "Map",
    story: "Story",
    goals: "Goals & rules",
    survivors: "Survivors",
    trials: "Trials",
  },
  keeping: {
    damaged: "The draft kept in this browser was damaged, and could not be opened.",
    full: "This browser will not keep the draft. Download it before you leave.",
    elsewhere: "The draft was changed in another tab. Undo brings back what was here.",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    workshop: typeof words;
  }
}
