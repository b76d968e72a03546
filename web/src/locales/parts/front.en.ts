export default import.meta.glob("../en/**/{app,front,refusals,saves,ui}.ts", {
  eager: true,
  import: "default",
});
