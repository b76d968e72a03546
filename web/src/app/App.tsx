import { lazy, Suspense } from "react";
import { Route, Switch } from "wouter";
import { Front } from "../front/Front";
import { Toasts } from "../ui";
import { Crashed } from "./Crashed";
import { NotFound } from "./NotFound";
import { Loading } from "./Notice";

const RoomPage = lazy(async () => ({ default: (await import("./RoomPage")).RoomPage }));

export function App() {
  return (
    <Crashed>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={Front} />
          <Route path="/r/:code">{({ code }) => <RoomPage key={code} code={code} />}</Route>
          <Route component={NotFound} />
        </Switch>
      </Suspense>
      <Toasts />
    </Crashed>
  );
}
