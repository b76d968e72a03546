export default import.meta.glob(
  ["../ru/**/*.ts", "!**/{app,front,refusals,saves,ui,reference,lessons}.ts", "!**/workshop*.ts"],
  {
    eager: true,
    import: "default",
  },
);
