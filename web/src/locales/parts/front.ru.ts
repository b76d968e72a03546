export default import.meta.glob("../ru/**/{app,front,refusals,ui}.ts", {
  eager: true,
  import: "default",
});
