import type {
  About,
  Catalog,
  Grant,
  NewKnock,
  NewRoom,
  NewSeat,
  Refusal,
  RefusalReason,
  Summary,
} from "../protocol/types";

export type Trouble = RefusalReason | "unreachable";
export type Outcome<T> = { ok: true; value: T } | { ok: false; reason: Trouble };

export async function request<T>(path: string, body?: object): Promise<Outcome<T>> {
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`/api/${path}`, post);
    const answer = await response.json();
    if (response.ok) return { ok: true, value: answer };
    return { ok: false, reason: (answer as Partial<Refusal>).reason ?? "unreachable" };
  } catch {
    // No network, or a proxy's error page in place of JSON.
    return { ok: false, reason: "unreachable" };
  }
}

const room = (code: string) => `rooms/${encodeURIComponent(code)}`;

export const api = {
  catalog: () => request<Catalog>("catalog"),
  createRoom: (body: NewRoom) => request<Grant>("rooms", body),
  summary: (code: string) => request<Summary>(room(code)),
  join: (code: string, body: NewSeat) => request<Grant>(`${room(code)}/seats`, body),
  knock: (code: string, body: NewKnock) => request<Grant>(`${room(code)}/knocks`, body),
  about: () => request<About>("about"),
};

export function socketUrl(): string {
  return `${location.origin.replace(/^http/, "ws")}/ws`;
}
