export default {
  find: { carried: "Hands and pack" },
  share: {
    lead_one: "Each hit is one Wound. Pick who takes it.",
    lead_other: "Each hit is {{count}} Wounds. Pick who takes it.",
    lethal: "Dies of this, and the mission is lost",
  },
};
