import { circle } from "../brush";
import { blood, cracks, daisies, grass, puddles, rug, soot, star } from "../common/decals";
import { earth, planks, tiles } from "../common/floors";
import { bed, bookcase, crates } from "../common/furniture";
import { bush, flowerbed, tree } from "../common/greenery";
import type { Look, Theme } from "../theme";
import * as flat from "./decals";
import * as life from "./living";
import { roads } from "./roads";
import { rooftops } from "./rooftops";
import * as out from "./traffic";
import * as work from "./working";

const INDOORS = { density: 6.5, ambient: "#6c6c88" };
const OUTDOORS = { ambient: "#5c69a2", lamp: out.streetLamp };
const ASPHALT = earth([222, 9, 33]);

const apartment: Look = {
  ...INDOORS,
  floor: { ...planks([28, 36, 42]), length: 34, course: 6.25, joint: 0.5 },
  decals: [rug, blood],
  props: [life.sofa, bed, life.television, life.kitchenette, life.pottedPlant, bookcase],
  lamp: life.floorLamp,
  glow: "#c08e54",
  neon: { color: "#ff9440", path: "M-8 0L0 -7L8 0M-5.5 -1.5V7H5.5V-1.5M0 7V2.5" },
};

const office: Look = {
  ...INDOORS,
  floor: tiles(20, [214, 20, 43], [214, 20, 39]),
  decals: [flat.papers(5), blood],
  props: [
    work.workstation,
    work.files,
    life.pottedPlant,
    work.workstation,
    work.copier,
    work.waterCooler,
  ],
  glow: "#94a8c8",
  neon: { color: "#52ccff", path: "M-8 -3H8V7H-8ZM-3 -3V-6.5H3V-3M-8 1.5H8" },
};

const shop: Look = {
  ...INDOORS,
  floor: tiles(12.5, [46, 22, 60]),
  decals: [flat.papers(2), cracks, blood],
  feature: life.checkout,
  props: [life.shelves, life.produce, life.fridge, life.shelves],
  glow: "#b0a884",
  neon: { color: "#ffe14a", path: "M-9 -6h3l3 9h9l2.5 -6.5H-5M-2 6.5h0.5M5 6.5h0.5" },
};

const diner: Look = {
  ...INDOORS,
  floor: tiles(10, [42, 24, 68], [196, 16, 30]),
  decals: [blood],
  feature: life.lunchCounter,
  props: [life.booth, life.jukebox, life.booth, life.kitchenette, life.pottedPlant, life.booth],
  glow: "#c4906c",
  neon: { color: "#ff52a4", path: "M-7 -6H7L0 2ZM0 2V8M-4 8H4M1 -3L5 -9" },
};

const garage: Look = {
  ...INDOORS,
  floor: tiles(50, [45, 6, 47]),
  decals: [flat.hazardBay, flat.oil, soot, cracks],
  feature: out.car,
  props: [work.workbench, work.tyres, work.drums, work.lockers, work.tyres],
  glow: "#ac9868",
  neon: { color: "#c680ff", path: "M-9 4V0l3 -1l2 -4.5h8l2 4.5l3 1V4ZM-6 -1H6M-5 4v2M5 4v2" },
};

const clinic: Look = {
  ...INDOORS,
  floor: tiles(12.5, [168, 18, 60]),
  decals: [flat.greenCross, blood, blood],
  props: [
    work.gurney,
    work.dispensary,
    work.heartMonitor,
    work.gurney,
    work.seats,
    life.pottedPlant,
  ],
  glow: "#80b8a8",
  neon: { color: "#44ffa0", path: flat.CROSS },
};

const police: Look = {
  ...INDOORS,
  floor: tiles(100 / 6, [220, 10, 54], [222, 22, 44]),
  decals: [flat.badge, flat.papers(3), blood],
  feature: work.cage,
  props: [work.workstation, work.gunRack, work.lockers, work.seats, work.files, work.waterCooler],
  glow: "#8c9cc8",
  neon: { color: "#5c90ff", path: circle(8.5) + star(6, 5, 2) },
};

const warehouse: Look = {
  ...INDOORS,
  floor: tiles(100 / 3, [32, 9, 44]),
  decals: [flat.aisle, cracks, flat.oil, blood],
  feature: work.forklift,
  props: [work.racking, work.pallet, work.drums, work.racking, crates, work.pallet],
  glow: "#a89064",
};

const street: Look = {
  ...OUTDOORS,
  density: 1.5,
  floor: ASPHALT,
  decals: [cracks, puddles, flat.skids, flat.papers(1.5), blood],
  props: [
    out.car,
    out.car,
    out.car,
    out.wreck,
    out.taxi,
    out.patrolCar,
    out.dumpster,
    out.hydrant,
    out.cones,
    out.bench,
    out.kiosk,
    bush,
    tree,
  ],
};

const parking: Look = {
  ...OUTDOORS,
  density: 2,
  open: true,
  floor: earth([218, 6, 42]),
  decals: [flat.bays, flat.oil, cracks, blood],
  props: [out.car, out.car, out.car, out.wreck, out.taxi, out.cones],
};

const park: Look = {
  ...OUTDOORS,
  density: 5,
  open: true,
  floor: earth([104, 28, 29]),
  decals: [grass, daisies, flat.footpaths, flat.leaves],
  props: [tree, tree, bush, out.bench, flowerbed, bush, bush, out.fountain],
};

export const CITY: Theme = {
  wall: { length: 9, course: 4, tone: [11, 40, 39], variety: 6, uneven: 0.12, joint: 0.8 },
  trim: [220, 5, 47],
  street,
  roads,
  vault: warehouse,
  ordinary: [apartment, office, shop, diner, garage, warehouse],
  named: { apartment, office, shop, diner, garage, clinic, police, warehouse, parking, park },
  exit: flat.assemblyPoint,
  outskirts: rooftops,
};
