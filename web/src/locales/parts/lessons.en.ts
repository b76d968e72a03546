export default import.meta.glob("../en/**/lessons.ts", { eager: true, import: "default" });
