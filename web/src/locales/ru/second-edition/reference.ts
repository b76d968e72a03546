export default {
  all: { skill: "Все умения", survivor: "Все герои" },
  kind: { skill: "умение", survivor: "герой" },
  card: { artifacts: "Среди наград за цели" },
  zombie: { xp: "Адреналин за убийство" },
};
