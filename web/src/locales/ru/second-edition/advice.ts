export default {
  toll: {
    wounds_one: "Зона {{zone}}: {{count}}\u00a0ранение.",
    wounds_few: "Зона {{zone}}: {{count}}\u00a0ранения.",
    wounds_many: "Зона {{zone}}: {{count}}\u00a0ранений.",
    wounds_other: "Зона {{zone}}: {{count}}\u00a0ранения.",
    "at-most_one": "Зона {{zone}}: до {{count}}\u00a0ранения.",
    "at-most_few": "Зона {{zone}}: до {{count}}\u00a0ранений.",
    "at-most_many": "Зона {{zone}}: до {{count}}\u00a0ранений.",
    "at-most_other": "Зона {{zone}}: до {{count}}\u00a0ранения.",
  },
  peril: {
    unhurt: "{{name}}: без ранений — {{chance}}.",
    wounded: "{{name}}: ранения не избежать.",
  },
};
