const words = {
  title: "{{host}}’s room",
  players_one: "{{count}} player",
  players_other: "{{count}} players",
  playersAsHost_one: "{{count}} player · you are the host",
  playersAsHost_other: "{{count}} players · you are the host",
  home: "To the front page",
  leave: "Leave",
  done: "Done",
  yourName: "Your name",
  invitation: {
    title: "{{host}} saved you a seat",
    about_one: "{{quest}} · {{count}} player at the table",
    about_other: "{{quest}} · {{count}} players at the table",
    join: "Join",
    retry: "Try again",
    advice: {
      "no-room": "Check the link for a missing letter, or ask for it again.",
      started: "If you have a seat in it, open this link in the browser you joined from.",
      "room-full": "This link will work again if someone leaves.",
    },
  },
  invite: {
    title: "Invite friends",
    qr: "The invite link as a QR code",
    code: "Room code",
    hint: "Scan to play from a phone. Keep the link: it also resumes the game.",
    link: "Invite link",
    copy: "Copy the link",
    copied: "The link is copied.",
    byHand: "The link is selected: copy it from there.",
    local: "This address opens only on this computer. Friends elsewhere need its network address.",
  },
  seats: {
    title: "At the table",
    open_one: "{{count}} seat is open",
    open_other: "{{count}} seats are open",
    you: "You",
    here: "Here",
    away: "Away",
    host: "host",
    nobody: "no survivor yet",
    first: "First player: {{name}}",
    goesFirst: "goes first",
  },
  team: {
    title: "Claim a survivor · {{taken}} of {{of}} taken",
    hint: "Take as many as you like. A portrait shows the skills.",
    deal: "Deal for us",
    claim: "Claim",
    claimWho: "Claim {{name}}",
    yours: "Yours",
    release: "{{holder}}: release {{name}}",
    small_one:
      "This quest is meant for at least {{count}} survivor. The horde will not shrink to match.",
    small_other:
      "This quest is meant for at least {{count}} survivors. The horde will not shrink to match.",
  },
  roster: {
    open: "Change the team",
    title: "Who goes on this quest?",
    exactly_one: "This quest takes exactly {{count}} survivor.",
    exactly_other: "This quest takes exactly {{count}} survivors.",
    between: "Take from {{min}} to {{max}}. A team larger than the usual one draws a larger horde.",
    member: "{{name}} is going",
    going: "Going",
    add: "Add",
    size_one: "{{count}} survivor in the team",
    size_other: "{{count}} survivors in the team",
    usual: "The usual team",
  },
  skills: {
    open: "{{name}}: skills",
    start: "from the start",
    from: "from {{xp}} XP",
    pick: "pick one",
    also: "The {{slot}} slot can hold one of these, ready to use: {{cards}}.",
  },
  gear: {
    title: "Starting gear",
    give: "Give it to {{name}}",
    hint: "To deal it differently, pick a card.",
    swap: "Pick another card to swap the two.",
    swapOrGive: "Pick another card to swap the two, or a name to hand it over.",
  },
  quest: {
    change: "Change",
    pick: "Pick a quest",
    map: "The quest’s map",
    goals: "Goals",
    special: "Special rules",
    campaign: "A win leads on to the next mission: {{name}}.",
  },
  options: {
    title: "Options",
    smallChoices: "Ask about small things",
    smallChoicesHint:
      "Pick which room spawns next, and be offered even a re-roll that could gain nothing.",
    boxes: "Boxes of miniatures",
    boxesHint:
      "When a kind of Zombie runs out, all of that kind act again. More boxes put that off, and let the horde grow.",
    cabal: "Necromancer cabal",
    cabalHint: "Named Necromancers, several at a time, each with a trick of their own.",
    cabalIdle: "This quest has no Necromancers, so a cabal will wait for another.",
    hostOnly: "The host sets the options.",
    deck: "Zombie deck",
  },
  cabal: {
    change: "Choose the Necromancers",
    read: "Read their rules",
    rule: "Each Necromancer card in the Zombie deck calls one of these, and stirs the others already on the board. Keep them apart: any who end a Zombies’ Phase within one Zone of each other work the dark ritual, and escape.",
    card: "Card {{number}}",
    who: "Who is on card {{number}}?",
  },
  start: {
    button: "Start",
    waiting: "{{host}} will start the game",
    alone: "Alone, you play the whole team.",
    unclaimed_one: "{{count}} unclaimed survivor is dealt out at the start.",
    unclaimed_other: "{{count}} unclaimed survivors are dealt out at the start.",
    watchers_one: "{{count}} player has no survivor, and will only watch.",
    watchers_other: "{{count}} players have no survivor, and will only watch.",
    ready: "Every survivor is taken.",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    lobby: typeof words;
  }
}
