export { Die } from "./Die";
export { CardIcon, EquipmentCard } from "./EquipmentCard";
export { GoalIcon, Hearts, Icon, type IconName, KEY_COLORS, ObjectiveToken } from "./icons";
export { Portrait } from "./Portrait";
export { Rays } from "./Rays";
export { variables } from "./style";
export { survivorColor } from "./survivors";
export { ZombieIcon, ZombieToken } from "./Zombie";
export { zombieColor } from "./zombies";
