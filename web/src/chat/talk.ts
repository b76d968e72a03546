import i18next from "i18next";
import { useEffect } from "react";
import { create } from "zustand";
import { type RoomState, useOpenRoom, useRoom } from "../connection";
import type { ChatLine, Pointed } from "../protocol/types";
import { labelOf } from "../seats/roster";
import { zoneNumber } from "../table/words";
import { type Tiding, tidingsBetween } from "./news";

export interface News extends Tiding {
  key: string;
  version: number;
  /** The number of the chat line that it came after. */
  after: number;
}

export type Remark = ChatLine | News;

interface Talk {
  /** Here, so that it outlasts the field: a closed sheet, or the start of the game. */
  draft: string;
  /** The number of the last line that has been on the screen. */
  read: number;
  inSight: boolean;
  news: News[];
  /** The latest thing that another has said or done, and that deserves a glance. */
  latest?: Remark;
}

const NEWS_KEPT = 60;

export const useTalk = create<Talk>(() => ({ draft: "", read: 0, inSight: false, news: [] }));

export const lastNumber = ({ chat }: Pick<RoomState, "chat">) => chat.at(-1)?.number ?? 0;
export const keyOf = (remark: Remark) => ("key" in remark ? remark.key : `line ${remark.number}`);

let told = 0;

function tell(tiding: Tiding, state: RoomState): void {
  const item = {
    ...tiding,
    key: `news ${told++}`,
    version: state.version,
    after: lastNumber(state),
  };
  useTalk.setState(({ news, latest }) => ({
    news: [...news, item].slice(-NEWS_KEPT),
    latest: tiding.urgent ? item : latest,
  }));
}

function tellOfPing({ seat, zone }: Pointed, state: RoomState): void {
  const { room, view } = state;
  const by = room.seats.find(({ id }) => id === seat);
  if (!by || !view) return;
  const words = () =>
    i18next.t("news.points", { ns: "chat", name: labelOf(room, by), zone: zoneNumber(view, zone) });
  const isRepeat = (item: News) => item.version === state.version && item.words() === words();
  useTalk.setState(({ news }) => ({ news: news.filter((item) => !isRepeat(item)) }));
  tell({ words, zone, urgent: seat !== state.seat }, state);
}

/** Follows the room's talk for as long as the caller is shown. */
export function useListening(): void {
  const { store, actions } = useOpenRoom();
  useEffect(() => {
    useTalk.setState({
      draft: "",
      read: lastNumber(store.getState()),
      news: [],
      latest: undefined,
    });
    const stops = [
      actions.onPoint((pointed) => tellOfPing(pointed, store.getState())),
      store.subscribe((now, before) => {
        const line = lastNumber(now) > lastNumber(before) && now.chat.at(-1);
        if (line && line.seat !== now.seat) useTalk.setState({ latest: line });
        if (now.room === before.room) return;
        for (const tiding of tidingsBetween(before.room, now.room, now.seat)) tell(tiding, now);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [store, actions]);
}

/** Chat and news, oldest first. */
export function useRemarks(): Remark[] {
  const chat = useRoom((state) => state.chat);
  const news = useTalk((talk) => talk.news);
  const place = (remark: Remark) => ("after" in remark ? remark.after + 0.5 : remark.number);
  return [...chat, ...news].sort((a, b) => place(a) - place(b));
}

/** How many of the others' lines have not been on the screen. */
export function useUnread(): number {
  const read = useTalk((talk) => talk.read);
  return useRoom(
    ({ chat, seat }) => chat.filter((line) => line.number > read && line.seat !== seat).length,
  );
}
