import type { Hsl } from "../chance";
import { blood, cracks, daisies, grass, puddles, rug, soot } from "../common/decals";
import { earth, planks } from "../common/floors";
import { bed, bookcase, crates } from "../common/furniture";
import { bush, flowerbed, tree } from "../common/greenery";
import type { Masonry } from "../masonry";
import type { Look, Theme } from "../theme";
import * as flat from "./decals";
import { forest } from "./forest";
import * as home from "./household";
import * as out from "./outdoors";
import * as trade from "./trades";

const flags = (tone: Hsl): Masonry => ({
  length: 25,
  course: 20,
  tone,
  variety: 4.5,
  uneven: 0.35,
  joint: 1.2,
  round: 1.8,
});
const cobbles = (tone: Hsl): Masonry => ({
  length: 12.5,
  course: 10,
  tone,
  variety: 8,
  uneven: 0.35,
  joint: 1.3,
  round: 3.6,
});
const INDOORS = { density: 6.5, ambient: "#8c7f82", glow: "#a67e4e" };
const OUTDOORS = { ambient: "#67709e", lamp: out.lantern };

const tavern: Look = {
  ...INDOORS,
  floor: planks([27, 40, 32]),
  decals: [flat.straw(6), blood],
  feature: home.bar,
  props: [home.roundTable, home.hearth, home.longTable, home.barrels, home.roundTable, home.barrel],
};

const kitchen: Look = {
  ...INDOORS,
  floor: { ...flags([20, 24, 35]), length: 100 / 6, course: 100 / 6, uneven: 0 },
  decals: [cracks, blood],
  feature: home.hearth,
  props: [home.longTable, home.larder, home.sacks, home.barrel, out.firewood],
};

const bedroom: Look = {
  ...INDOORS,
  floor: planks([30, 34, 33]),
  decals: [rug, blood],
  props: [bed, home.nightstand, home.chest, bookcase, bed, home.desk],
};

const library: Look = {
  ...INDOORS,
  floor: planks([20, 34, 31]),
  decals: [rug],
  props: [home.desk, bookcase, bookcase, trade.candelabrum, bookcase],
};

const store: Look = {
  ...INDOORS,
  density: 7,
  floor: planks([32, 22, 30]),
  decals: [flat.straw(14), blood],
  props: [crates, home.barrels, home.nightstand, home.sacks, home.larder, home.barrel],
};

const parlour: Look = {
  ...INDOORS,
  floor: planks([25, 40, 33]),
  decals: [rug, blood],
  feature: home.hearth,
  props: [home.roundTable, bookcase, home.chest, home.longTable, home.barrel],
};

const temple: Look = {
  ...INDOORS,
  density: 3,
  floor: { ...flags([40, 10, 56]), length: 20, uneven: 0, joint: 0.8, chequer: [250, 7, 41] },
  decals: [cracks, flat.nave],
  feature: trade.altar,
  props: [trade.candelabrum, trade.column, trade.column],
};

const forge: Look = {
  ...INDOORS,
  floor: flags([22, 9, 38]),
  decals: [soot, cracks],
  feature: trade.furnace,
  props: [trade.anvil, trade.armoury, trade.trough, out.firewood, home.barrel],
};

const laboratory: Look = {
  ...INDOORS,
  floor: flags([265, 11, 39]),
  decals: [cracks, flat.chalkCircle],
  feature: trade.cauldron,
  props: [trade.alembics, bookcase, home.desk, trade.bones],
  glow: "#7d6c98",
};

const barracks: Look = {
  ...INDOORS,
  floor: flags([36, 12, 42]),
  decals: [flat.straw(8), blood],
  props: [trade.cots, trade.armoury, trade.brazier, home.chest, trade.cots, home.longTable],
};

const crypt: Look = {
  density: 4,
  floor: flags([205, 8, 40]),
  decals: [flat.moss, cracks, flat.mist],
  props: [trade.sarcophagus, trade.ghostLight, trade.bones, trade.sarcophagus, trade.column],
  ambient: "#66708a",
  glow: "#4f7080",
};

const hellhole: Look = {
  density: 2.5,
  floor: { ...cobbles([350, 14, 27]), length: 22, course: 100 / 6, variety: 5, mortar: "#4a0f08" },
  decals: [soot, flat.lava, flat.pentagram],
  props: [trade.bones, trade.brazier, trade.bones],
  ambient: "#9a6c78",
  glow: "#b04a30",
};

const stable: Look = {
  ...INDOORS,
  floor: earth([30, 30, 30]),
  decals: [soot, flat.straw(240)],
  props: [trade.stall, out.lantern, trade.trough, trade.stall, trade.hay, home.sacks],
};

const vault: Look = {
  ...INDOORS,
  density: 4,
  floor: { ...flags([28, 10, 36]), length: 18, course: 12.5 },
  decals: [flat.moss, cracks],
  props: [trade.treasure, trade.candelabrum, home.chest, home.barrels, trade.armoury, trade.bones],
};

const street: Look = {
  ...OUTDOORS,
  density: 1.3,
  floor: cobbles([224, 9, 48]),
  decals: [puddles, flat.moss, flat.straw(7), blood],
  props: [out.cart, home.barrels, crates, home.barrel, home.sacks, bush, out.firewood],
};

const square: Look = {
  ...OUTDOORS,
  density: 2.4,
  floor: { ...cobbles([32, 11, 51]), length: 16, course: 12.5, variety: 5, round: 2.2 },
  decals: [flat.rosette, flat.straw(6), blood],
  props: [out.booth, out.booth, out.well, crates, out.cart],
  lamp: trade.brazier,
  glow: "#8a6a3c",
};

const garden: Look = {
  ...OUTDOORS,
  density: 3.5,
  floor: earth([108, 28, 28]),
  decals: [grass, daisies],
  props: [tree, flowerbed, bush, bush],
  glow: "#44503c",
};

const graveyard: Look = {
  ...OUTDOORS,
  density: 8,
  floor: earth([70, 12, 35]),
  decals: [grass, soot, flat.mist],
  props: [out.grave, out.grave, out.grave, out.grave, out.grave, trade.bones, bush],
  lamp: trade.ghostLight,
  glow: "#56626a",
};

export const VILLAGE: Theme = {
  wall: {
    length: 15,
    course: 6,
    tone: [34, 9, 47],
    variety: 7,
    uneven: 0.4,
    joint: 0.9,
    round: 1.2,
  },
  street,
  vault,
  ordinary: [tavern, bedroom, kitchen, library, store, parlour],
  named: {
    temple,
    tavern,
    forge,
    library,
    laboratory,
    bedroom,
    store,
    barracks,
    crypt,
    hellhole,
    stable,
    square,
    garden,
    graveyard,
  },
  exit: flat.magicCircle,
  outskirts: forest,
};
