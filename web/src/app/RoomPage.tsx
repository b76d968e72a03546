import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { CallProvider } from "../call";
import {
  Connection,
  forgetSeat,
  heldSeat,
  holdSeat,
  type OpenRoom,
  RoomContext,
  socketUrl,
  useCatalog,
  useRoom,
} from "../connection";
import { useRulesWords } from "../i18n";
import { LessonCoach } from "../lessons";
import { Invitation } from "../lobby/Invitation";
import { Lobby } from "../lobby/Lobby";
import type { Grant } from "../protocol/types";
import { Table } from "../table";
import { complain } from "./complain";
import { LinkBanner } from "./LinkBanner";
import { Loading } from "./Notice";

type Seat = Pick<Grant, "code" | "token">;

/** What an invite link opens: this browser's seat in the room, or the way to get one. */
export function RoomPage({ code }: { code: string }) {
  const [seat, setSeat] = useState<Seat | undefined>(() => heldSeat(code));
  const unseat = useCallback(() => setSeat(undefined), []);
  if (!seat) return <Invitation code={code} onSeated={setSeat} />;
  return <Seated seat={seat} onUnseated={unseat} />;
}

function Seated({ seat, onUnseated }: { seat: Seat; onUnseated: () => void }) {
  const { t } = useTranslation("app");
  const [room, setRoom] = useState<OpenRoom>();
  const [unreachable, setUnreachable] = useState(false);

  useEffect(() => {
    holdSeat(seat);
    const connection = new Connection(socketUrl(), seat, {
      opened: setRoom,
      lost: () => setUnreachable(true),
      refused: complain,
      ended: () => {
        forgetSeat(seat.code);
        onUnseated();
      },
    });
    return () => connection.close();
  }, [seat, onUnseated]);

  if (!room) return <Loading trouble={unreachable ? t("unreachable") : undefined} />;
  return (
    <RoomContext value={room}>
      <CallProvider>
        <LobbyOrTable />
      </CallProvider>
      <LessonCoach />
      <LinkBanner />
    </RoomContext>
  );
}

function LobbyOrTable() {
  const inLobby = useRoom(({ room }) => room.status === "lobby");
  const { quests } = useCatalog();
  const rules = useRoom(
    ({ room, view }) => (view ?? quests.find(({ id }) => id === room.lobby.quest))?.rules,
  );
  const worded = useRulesWords(rules);
  useEffect(() => void scrollTo(0, 0), [inLobby]);
  return inLobby ? <Lobby /> : worded && <Table />;
}
