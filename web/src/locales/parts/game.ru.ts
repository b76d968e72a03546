export default import.meta.glob(["../ru/**/*.ts", "!**/{app,front,ui,reference,lessons}.ts"], {
  eager: true,
  import: "default",
});
