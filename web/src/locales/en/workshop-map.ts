const words = {
  map: "The map",
  tools: "Map tools",
  groups: { handle: "General", ground: "Ground", ways: "Walls", things: "Things" },
  tool: {
    select: { name: "Select", hint: "Pick a Zone to see its settings. Drag to move the view." },
    block: { name: "Block", hint: "Drag a frame round part of the map, then drag it elsewhere." },
    sight: { name: "Sight", hint: "Pick a Zone to see its lines of sight and their Ranges." },
    street: { name: "Street", hint: "Drag to lay a street. Each cell is a Zone of its own." },
    room: { name: "Room", hint: "Drag out a room. Begin inside one to make it larger." },
    join: { name: "Join", hint: "Drag across neighbouring Zones to make one of them." },
    split: { name: "Split", hint: "Pick a line of the grid inside a Zone to cut it in two." },
    erase: { name: "Erase", hint: "Drag over cells to remove them, with all that is in them." },
    wall: { name: "Wall", hint: "Drag along the lines of the grid to build a wall." },
    opening: { name: "Opening", hint: "Pick a wall or a door to leave the way open." },
    door: { name: "Door", hint: "Pick the line between two Zones, or a vault's trapdoor." },
    vault: { name: "Vault", hint: "Pick each Zone that has a trapdoor to this vault." },
    start: { name: "Start", hint: "Pick the Zone where the Survivors begin." },
    exit: { name: "Exit", hint: "Pick the Zone that the Survivors leave by." },
    spawn: { name: "Spawn", hint: "Pick Zones for Spawn tokens, in the order that they spawn." },
    objective: { name: "Objective", hint: "Pick a Zone to lay an Objective there." },
    zombie: { name: "Zombie", hint: "Pick a Zone to add one. Pick it again for more." },
    loot: { name: "Loot", hint: "Pick a Zone to leave this card there." },
    dark: { name: "Dark", hint: "Pick the rooms where Zombies spawn as a building is opened." },
    companion: { name: "Companion", hint: "Pick the Zone where this companion waits." },
  },
  shape: { free: "Freehand", box: "Rectangle" },
  way: {
    "closed-door": "Closed",
    "open-door": "Open",
    blue: "Blue lock",
    green: "Green lock",
    all: "All Objectives",
  },
  face: { down: "Face down", red: "Red", blue: "Blue", green: "Green" },
  spawn: { red: "Active", blue: "Blue, dormant", green: "Green, dormant" },
  vault: { violet: "Violet", yellow: "Yellow" },
  settings: "Settings of {{id}}",
  goalGone: "A goal went with its Zone. Undo brings both back.",
  remove: "Take away",
  removeHint: "Or click with the right button",
  block: {
    copy: "Copy",
    turn: "Turn",
    flip: "Flip",
    delete: "Delete",
    copied: "Copied. Ctrl+V pastes it, in this quest or another.",
  },
  sight: { seen: "In sight", behind: "If doors are opened" },
  picking: { name: "Which Zone?", hint: "Pick it on the map.", cancel: "Cancel" },
  empty: {
    title: "Drag here to lay the first street",
    text: "Then add rooms, doors and a start. The board grows as you draw.",
    other: "Or begin from a built-in or a random quest, with the buttons above.",
  },
  view: { closer: "Zoom in", further: "Zoom out", whole: "Whole map" },
  size: "{{width}} × {{height}} of {{most}} × {{most}}",
  help: {
    mouse: "Wheel: zoom. Right button or Space with a drag: move the view.",
    touch: "Two fingers move and zoom.",
    keys: "Arrows: move. Enter: use the tool. Shift and arrows: drag. Delete: take away.",
  },
  cursor: {
    at: "Column {{x}}, row {{y}}",
    nothing: "Empty",
    street: "Street {{id}}",
    room: "Room {{id}}",
    vault: "Vault {{id}}",
  },
  refused: {
    tooLarge: "That would not fit: the grid shows how far the board can grow.",
    mixedKinds: "A street and a room cannot be one Zone.",
    needsTwoZones: "Walls, doors and openings need a drawn cell on each side.",
    nothingToSplit: "Pick a line between two cells of one Zone.",
    notARoom: "Only a room can be dark.",
    inAVault: "A vault's trapdoor must lie on the board.",
    badName: "A Zone's name is a letter and up to two more letters or digits.",
    badVaultName: "A vault's name is a letter, then letters, digits or hyphens: 24 at most.",
    nameTaken: "Another Zone has that name.",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    "workshop-map": typeof words;
  }
}
