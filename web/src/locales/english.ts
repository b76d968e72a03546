import type { ResourceLanguage } from "i18next";

export default import.meta.glob<ResourceLanguage>("./en/**/*.ts", {
  eager: true,
  import: "default",
});
