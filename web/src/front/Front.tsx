import { Suspense } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { OpenSavedGame } from "../saves/OpenSavedGame";
import { Button, LanguageSwitch, Logo } from "../ui";
import { Continue } from "./Continue";
import { Footer } from "./Footer";
import styles from "./Front.module.css";
import { Hero } from "./Hero";
import { JoinByCode } from "./JoinByCode";
import { Lessons } from "./Lessons";
import { Shelf } from "./Shelf";
import { useCreateRoom } from "./useCreateRoom";

export function Front() {
  const { t } = useTranslation("front");
  const create = useCreateRoom();
  return (
    <div className={styles.page}>
      <Suspense>
        <Hero />
      </Suspense>
      <header className={styles.top}>
        <Link href="/rules">{t("reference.title")}</Link>
        <Link href="/workshop">{t("draw")}</Link>
        <LanguageSwitch className={styles.language} />
      </header>
      <main className={styles.main}>
        <div className={styles.pitch}>
          <h1>
            <Logo className={styles.logo} />
          </h1>
          <p className={styles.slogan}>
            {t("slogan.dead")}
            <span>{t("slogan.friends")}</span>
          </p>
          <p className={styles.about}>{t("about")}</p>
          <div className={styles.ways}>
            <Button tone="red" size="large" onClick={() => create()}>
              {t("create")}
            </Button>
            <JoinByCode />
            <OpenSavedGame />
          </div>
          <div className={styles.learn}>
            <Suspense>
              <Lessons onPick={create} />
            </Suspense>
          </div>
        </div>
        <Suspense>
          <Continue className={styles.continue} />
          <Shelf className={styles.shelf} onPick={create} />
        </Suspense>
      </main>
      <Footer />
    </div>
  );
}
