import { lazy, Suspense } from "react";
import { Redirect, Route, Switch } from "wouter";
import { Front } from "../front/Front";
import { Toasts } from "../ui";
import { Crashed } from "./Crashed";
import { Loading } from "./Notice";

const RoomPage = lazy(async () => ({ default: (await import("./RoomPage")).RoomPage }));

export function App() {
  return (
    <Crashed>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={Front} />
          <Route path="/r/:code">{({ code }) => <RoomPage key={code} code={code} />}</Route>
          <Redirect to="/" replace />
        </Switch>
      </Suspense>
      <Toasts />
    </Crashed>
  );
}
