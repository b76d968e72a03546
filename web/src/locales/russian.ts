import type { ResourceLanguage } from "i18next";

export default import.meta.glob<ResourceLanguage>("./ru/**/*.ts", {
  eager: true,
  import: "default",
});
