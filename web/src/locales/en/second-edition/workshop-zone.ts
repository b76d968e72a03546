export default { exit: "Evacuation" };
