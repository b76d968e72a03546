export default import.meta.glob("../en/**/{app,front,refusals,ui}.ts", {
  eager: true,
  import: "default",
});
