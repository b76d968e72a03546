import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const PYTHON = `${ROOT}.venv/${process.platform === "win32" ? "Scripts" : "bin"}/python`;

/** For tests that need the real rules: the JSON that one of the Python tests' modules prints. */
export function printedBy<Printed>(module: string): Printed {
  const printed = execFileSync(PYTHON, ["-m", module], { cwd: ROOT, maxBuffer: 2 ** 28 });
  return JSON.parse(printed.toString());
}
