import type {
  Answer,
  CallIn,
  Command,
  Counsel,
  Event,
  Pointed,
  Preview,
  Query,
  Relay,
  SeatId,
  Suggestion,
  View,
} from "../protocol/types";

/** Ends a subscription. */
type Stop = () => void;

export interface RoomActions {
  // Each of these tells whether it was taken, once the state shows its effect.
  send(command: Command): Promise<boolean>;
  /** `further` answers follow in the same input. */
  play(answer: Answer, further?: Answer[]): Promise<boolean>;
  undo(): Promise<boolean>;
  backToLobby(): Promise<boolean>;
  tryAgain(): Promise<boolean>;
  nextMission(): Promise<boolean>;
  say(text: string): Promise<boolean>;

  // These give nothing if they are refused, the link is down, or the room has moved on.
  consult(query: Query): Promise<Counsel | undefined>;
  suggest(): Promise<Suggestion | undefined>;
  askRelay(): Promise<Relay | undefined>;

  // These are lost if the link is down.
  point(zone: string): void;
  lineUp(preview?: Preview): void;
  call(to: SeatId[], data: string, sound?: boolean): void;

  /** Tells of events as they happen, never of those caught up on, with the view that they left. */
  onEvents(listener: (events: Event[], before: View | undefined) => void): Stop;
  onPoint(listener: (pointed: Pointed) => void): Stop;
  onCall(listener: (message: CallIn) => void): Stop;
}

export class Listeners<Heard extends unknown[]> {
  readonly #listeners = new Set<(...heard: Heard) => void>();

  readonly add = (listener: (...heard: Heard) => void): Stop => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  tell(...heard: Heard): void {
    for (const listener of this.#listeners) listener(...heard);
  }
}
