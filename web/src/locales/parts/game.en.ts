export default import.meta.glob(["../en/**/*.ts", "!**/{app,front,ui,reference,lessons}.ts"], {
  eager: true,
  import: "default",
});
