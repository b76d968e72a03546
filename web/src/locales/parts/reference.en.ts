export default import.meta.glob("../en/**/reference.ts", { eager: true, import: "default" });
