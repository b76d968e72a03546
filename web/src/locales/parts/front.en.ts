export default import.meta.glob("../en/**/{app,front,ui}.ts", { eager: true, import: "default" });
