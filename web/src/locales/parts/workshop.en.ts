export default import.meta.glob("../en/**/workshop*.ts", { eager: true, import: "default" });
