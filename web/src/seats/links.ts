import { useEffect, useState } from "react";
import { roomPath } from "../app/paths";
import { api } from "../connection";
import type { About } from "../protocol/types";

const THIS_MACHINE = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export interface RoomLink {
  url: string;
  /** No other device could open it. */
  local: boolean;
}

export const isLocal = (base: string): boolean => THIS_MACHINE.test(new URL(base).hostname);

export function roomLink(base: string, code: string): RoomLink {
  return { url: base + roomPath(code), local: isLocal(base) };
}

/** In the fragment, which a browser sends to no server, and so to no log. */
export const personalLink = ({ url }: RoomLink, token: string) => `${url}#seat=${token}`;

export function tokenIn(fragment: string): string | undefined {
  return new URLSearchParams(fragment.slice(1)).get("seat") || undefined;
}

let about: About | undefined;

/** Nothing until the server has said by which address friends reach it. */
export function useInviteBase(): string | undefined {
  const [asked, setAsked] = useState(about !== undefined);
  useEffect(() => {
    if (about) return;
    void api.about().then((outcome) => {
      if (outcome.ok) about = outcome.value;
      setAsked(true);
    });
  }, []);
  return asked ? (about?.invite_base ?? location.origin) : undefined;
}

export function useRoomLink(code: string): RoomLink | undefined {
  const base = useInviteBase();
  return base === undefined ? undefined : roomLink(base, code);
}
