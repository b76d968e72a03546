export default import.meta.glob("../ru/**/workshop*.ts", { eager: true, import: "default" });
