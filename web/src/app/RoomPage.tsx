import i18next from "i18next";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { CallProvider } from "../call";
import { useListening } from "../chat";
import {
  Connection,
  type OpenRoom,
  RoomContext,
  type RoomState,
  socketUrl,
  type Trouble,
  useOpenRoom,
  useRoom,
} from "../connection";
import { rememberQuest } from "../connection/quests";
import { useRulesWords } from "../i18n";
import { introduce, useOwnSurvivors } from "../i18n/cast";
import { LessonCoach } from "../lessons";
import { Invitation } from "../lobby/Invitation";
import { Knocking } from "../lobby/Knocking";
import { Lobby } from "../lobby/Lobby";
import { RoomNotices } from "../seats";
import { OtherSeat } from "../seats/OtherSeat";
import { Table } from "../table";
import { toast } from "../ui";
import { complain } from "./complain";
import { type Key, useEntrance } from "./entrance";
import { LinkBanner } from "./LinkBanner";
import { Loading } from "./Notice";

/** What an invite link opens: this browser's seat in the room, or the way to get one. */
export function RoomPage({ code }: { code: string }) {
  const { key, failed, retry, ...outcomes } = useEntrance(code);
  if (!key) return <Invitation code={code} failed={failed} onGranted={retry} />;
  return <Seated key={key.token} using={key} {...outcomes} />;
}

type Outcomes = Omit<ReturnType<typeof useEntrance>, "key" | "failed" | "retry">;

function Seated({ using, offer, worked, discard, missed }: { using: Key } & Outcomes) {
  const [room, setRoom] = useState<OpenRoom>();
  const [trouble, setTrouble] = useState<Trouble>();

  useEffect(() => {
    let { from } = using;
    let seated = false;
    const connection = new Connection(socketUrl(), using, {
      opened(room) {
        from = "held";
        seated = true;
        worked(using, room.store.getState().room.code);
        setRoom(room);
      },
      lost: () => setTrouble((told) => told ?? "unreachable"),
      refused(reason) {
        if (seated) complain(reason);
        else if (reason !== "knocking") setTrouble(reason);
      },
      ended(reason) {
        if (reason === "no-room") return missed();
        if (from === "link") toast(i18next.t("personal.bad", { ns: "seats" }), "trouble");
        discard(using, from);
      },
    });
    return () => connection.close();
  }, [using, worked, discard, missed]);

  if (!room && using.from === "knock") {
    return <Knocking knock={using} onGiveUp={() => discard(using)} />;
  }
  if (!room) return <Opening trouble={trouble} />;
  return (
    <RoomContext value={room}>
      <CallProvider>
        <LobbyOrTable />
      </CallProvider>
      <LessonCoach />
      <RoomNotices />
      {offer && <OtherSeat {...offer} />}
      <LinkBanner />
    </RoomContext>
  );
}

function Opening({ trouble }: { trouble?: Trouble }) {
  const { t } = useTranslation("app");
  const { t: refusal } = useTranslation("refusals");
  if (trouble === "unreachable") return <Loading trouble={t("unreachable")} />;
  if (trouble === "fault" || trouble === "not-stored") return <Loading trouble={t("unreadable")} />;
  return <Loading trouble={trouble && refusal(trouble)} />;
}

function LobbyOrTable() {
  useListening();
  const inLobby = useRoom(({ room }) => room.status === "lobby");
  const worded = useRulesWords(useRoom((state) => boardOf(state)?.rules));
  const introduced = useRoomsSurvivors();
  const quest = useRoom(({ view }) => view?.quest);
  useEffect(() => quest && rememberQuest(quest), [quest]);
  useEffect(() => void scrollTo(0, 0), [inLobby]);
  return introduced && (inLobby ? <Lobby /> : worded && <Table />);
}

const boardOf = ({ view, quest }: RoomState) => view ?? quest?.preview;

function useRoomsSurvivors(): boolean {
  const { store } = useOpenRoom();
  // Ahead of the next render, so that the lobby stays up while its quest changes.
  useEffect(
    () =>
      store.subscribe(({ quest }, before) => {
        if (quest && quest !== before.quest) introduce(quest.preview.quest.survivors);
      }),
    [store],
  );
  return useOwnSurvivors(useRoom((state) => boardOf(state)?.quest.survivors));
}
