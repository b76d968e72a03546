export default {
  find: { carried: "Hands and pack" },
  share: {
    lead_one: "Who takes them? Each hit is one Wound.",
    lead_other: "Who takes them? Each hit is {{count}} Wounds.",
    lethal: "Dies of this, and the mission is lost",
  },
};
