export default import.meta.glob("../ru/**/{app,front,ui}.ts", { eager: true, import: "default" });
