import { useCallback, useEffect, useState } from "react";
import { forgetSeat, heldSeat, holdSeat, markMissing } from "../connection";
import { type Knock, keepKnock, pendingKnock } from "../connection/seats";
import { tokenIn } from "../seats/links";

/** A token to try at the room's door. Only one that has opened it is kept as this browser's seat. */
export type Key = { code: string; token: string } & (
  | { from: "held" | "link" }
  | ({ from: "knock" } & Knock)
);

function keptKey(code: string): Key | undefined {
  const held = heldSeat(code);
  if (held) return { ...held, from: "held" };
  const knock = pendingKnock(code);
  return knock && { ...knock, from: "knock" };
}

function linkedKey(code: string): Key | undefined {
  const token = tokenIn(location.hash);
  return token === undefined ? undefined : { code, token, from: "link" };
}

interface Keys {
  key?: Key;
  /** A personal link's, which waits for a yes, or for the held one to fail. */
  offered?: Key;
}

function withLink(key: Key | undefined, linked: Key | undefined): Keys {
  if (!key || key.from === "knock") return { key: linked ?? key };
  return linked?.token === key.token ? { key } : { key, offered: linked };
}

/** Which token this page tries, and what follows when it works or fails. */
export function useEntrance(code: string) {
  const [{ key, offered }, setKeys] = useState(() => withLink(keptKey(code), linkedKey(code)));
  const [failed, setFailed] = useState<Key["from"]>();

  useEffect(() => {
    const wipe = () => history.replaceState(history.state, "", location.pathname + location.search);
    // A link pasted over the room's own address loads no new page.
    function follow() {
      const linked = linkedKey(code);
      if (linked) setKeys(({ key }) => withLink(key, linked));
      wipe();
    }
    if (location.hash) wipe();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [code]);

  const worked = useCallback((used: Key, writtenCode: string) => {
    holdSeat({ code: writtenCode, token: used.token });
    if (used.from === "knock") keepKnock(null);
  }, []);

  /** Another tab may have got a new seat meanwhile, which is then tried next. */
  const discard = useCallback(
    (used: Key, why?: Key["from"]) => {
      const held = heldSeat(code);
      if (held?.token === used.token) forgetSeat(held.code);
      if (pendingKnock(code)?.token === used.token) keepKnock(null);
      setFailed(why);
      setKeys(({ offered }) => ({ key: offered ?? keptKey(code) }));
    },
    [code],
  );

  const missed = useCallback(() => {
    markMissing(code);
    setKeys({});
  }, [code]);

  const retry = () => setKeys({ key: keptKey(code) });
  const offer = offered && {
    onKeep: () => setKeys({ key }),
    onSwitch: () => setKeys({ key: offered }),
  };
  return { key, failed, offer, worked, discard, missed, retry };
}
