import { Suspense } from "react";
import { Route, Switch } from "wouter";
import { Front } from "../front/Front";
import { lazyWorded } from "../i18n";
import { ReferenceDialog, ReferencePage } from "../reference";
import { Toasts } from "../ui";
import { Crashed } from "./Crashed";
import { NotFound } from "./NotFound";
import { Loading } from "./Notice";

const RoomPage = lazyWorded(["game"], async () => (await import("./RoomPage")).RoomPage);
const ReplayPage = lazyWorded(
  ["game"],
  async () => (await import("../replay/ReplayPage")).ReplayPage,
);
const QuestPage = lazyWorded(["game"], async () => (await import("../quests/QuestPage")).QuestPage);
const WorkshopPage = lazyWorded(
  ["game", "workshop"],
  async () => (await import("../workshop/WorkshopPage")).WorkshopPage,
);

export function App() {
  return (
    <Crashed>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={Front} />
          <Route path="/r/:code">{({ code }) => <RoomPage key={code} code={code} />}</Route>
          <Route path="/replay/:id">{({ id }) => <ReplayPage key={id} id={id} />}</Route>
          <Route path="/q/:hash">{({ hash }) => <QuestPage key={hash} hash={hash} />}</Route>
          <Route path="/rules" component={ReferencePage} />
          <Route path="/workshop" component={WorkshopPage} />
          <Route component={NotFound} />
        </Switch>
      </Suspense>
      <ReferenceDialog />
      <Toasts />
    </Crashed>
  );
}
