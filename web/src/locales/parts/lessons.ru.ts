export default import.meta.glob("../ru/**/lessons.ts", { eager: true, import: "default" });
