export default import.meta.glob("../ru/**/{app,front,refusals,saves,ui}.ts", {
  eager: true,
  import: "default",
});
