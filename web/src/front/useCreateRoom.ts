import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { complain } from "../app/complain";
import { knownName } from "../app/name";
import { roomPath } from "../app/paths";
import { api, holdSeat } from "../connection";

/** Opens a room and goes to its lobby, where the host can change a name that nobody asked for. */
export function useCreateRoom(): (quest?: string) => Promise<void> {
  const { t } = useTranslation("front");
  const [, navigate] = useLocation();
  const creating = useRef(false);

  return async (quest) => {
    if (creating.current) return;
    creating.current = true;
    const outcome = await api.createRoom({ name: knownName() ?? t("defaultName"), quest });
    if (outcome.ok) {
      holdSeat(outcome.value);
      navigate(roomPath(outcome.value.code));
    } else {
      creating.current = false;
      complain(outcome.reason);
    }
  };
}
