export default import.meta.glob("../ru/**/reference.ts", { eager: true, import: "default" });
