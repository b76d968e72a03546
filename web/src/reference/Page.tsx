import { useTranslation } from "react-i18next";
import { Link, useLocation, useSearchParams } from "wouter";
import { LanguageSwitch, Logo } from "../ui";
import { ruleSetNamed } from "./markup";
import { Reference } from "./Reference";
import styles from "./Reference.module.css";
import { pathOf } from "./reading";

/** The reference at an address of its own, which names the rule set and the entry. */
export function Page() {
  const { t } = useTranslation("front");
  const [, navigate] = useLocation();
  const [query] = useSearchParams();
  const place = { rules: ruleSetNamed(query.get("set")), at: query.get("at") ?? undefined };
  return (
    <div className={styles.alone}>
      <title>{`${t("reference.title")} · Shamble`}</title>
      <header>
        <Link href="/">
          <Logo />
        </Link>
        <h1>{t("reference.title")}</h1>
        <LanguageSwitch />
      </header>
      <main>
        <Reference place={place} go={(next) => navigate(pathOf(next))} />
      </main>
    </div>
  );
}
