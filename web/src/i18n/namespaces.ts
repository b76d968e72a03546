/** Each English catalogue adds itself to this, which makes its keys known to `t`. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Namespaces {}

declare module "i18next" {
  interface CustomTypeOptions {
    defaultNS: "ui";
    nsSeparator: false;
    resources: Namespaces;
  }
}
