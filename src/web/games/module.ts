import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { GameRecord } from "../../core/record.js";
import type { Seat } from "../../core/seat.js";
import type { Message } from "../../i18n/translate.js";
import type { OnlineResult, SeatView, SpectatorView } from "../../wire/games.js";
import type { DailyResult } from "../kit/history/daily.js";
import type { DailyPart } from "../kit/history/daily-parts.js";
import type { FreshResult, GameResult } from "../kit/history/results.js";
import type { Outbox } from "../kit/network/outbox.js";
import type { SavedKind } from "../kit/saved/summary.js";
import type { IconName } from "../kit/ui/icon.js";
import type { Part } from "../kit/ui/lazy.js";
import type { DailyProblem } from "../problems/daily-problem.js";

/**
 * All that the rest of the page knows of a game: the `index.ts` of its folder. It loads with the first screen, so
 * whatever is large is a `Part`.
 */
export interface GameModule {
  /** Its name in records and on the wire. The screen that starts it is `#/ID`. */
  readonly id: string;
  readonly name: Message;
  readonly about: Message;
  readonly icon: IconName;
  /** A square picture for its card. */
  readonly Art: () => VNode;
  /** Starts a game in one tap, with the settings that were chosen last. */
  readonly quick: { readonly start: () => void; readonly describe: () => readonly string[] };
  /** Its other screens, each behind one of the doors. */
  readonly places: readonly (Place & { readonly door: DoorId })[];
  readonly saved: readonly SavedKind[];
  readonly progress: Part<GameProgress>;
  readonly daily: DailyGame;
  /** Present if two can play it from two devices. */
  readonly online?: OnlineGame;
}

export type DoorId = "daily" | "friend" | "learn" | "teach" | "tools" | "mine";

/** A screen, as a door lists it. */
export interface Place {
  /** Its address is `#/SCREEN`. */
  readonly screen: string;
  readonly name: Message;
  readonly about: Message;
  /** The way back to the door is left out of the addresses under this one. */
  readonly onlyAtEntrance?: boolean;
}

export interface DailyGame extends DailyPart {
  /** For the daily screen to pose, unless the part has an `href` of its own. */
  readonly problem?: Part<DailyProblem>;
}

/** A game's share of the progress page. */
export interface GameProgress {
  /** Present if the computer is an opponent. */
  readonly matches?: {
    /** Null unless a person has finished this stored game against the computer. */
    resultOf(id: string, record: GameRecord): FreshResult | null;
    /** `results` has the earliest first, and all are with help or all without. Null if it has nothing to show. */
    Card(props: { readonly results: readonly GameResult[]; readonly helped: boolean }): VNode | null;
  };
  /** How its part of the daily challenge is summed up. */
  readonly daily: {
    /** Names the results that are good. */
    readonly good: Message;
    isGood(result: DailyResult): boolean;
    Trend?(props: { readonly results: readonly DailyResult[] }): VNode | null;
  };
}

export interface OnlineGame<Rules = unknown> {
  /** What was last chosen for a game with a friend, or for a room. */
  readonly rules: Signal<Rules>;
  title(rules: Rules): string;
  /** Whether one side has a forced win, so that a room's pairs play both. */
  readonly isLopsided: boolean;
  readonly parts: Part<OnlineParts<Rules>>;
  readonly chat: Part<ChatParts<Rules>>;
}

/** A game with no server. Its players add acts to one list in turns, and send each other the list in a link. */
export interface ChatParts<Rules = unknown, State extends ChatState = ChatState> {
  /** How such a game goes. Each player reads it once, before the start. */
  readonly about: Message;
  /** Why these rules cannot be played so, if they cannot. */
  refusal(rules: Rules): Message | undefined;
  /** For a link, so the shorter the better. */
  writeRules(rules: Rules): string;
  readRules(text: string): Rules;
  /** `maker` has started the game. Throws unless every act is legal. */
  replay(rules: Rules, maker: Seat, acts: readonly string[]): State;
  Table(props: ChatTableProps<State>): VNode | null;
}

export interface ChatState {
  /** Null once the game is over. */
  readonly awaited: Seat | null;
  /** The seat that acted last, or else the maker. */
  readonly last: Seat;
  /** Present once the game is over. */
  readonly end?: { readonly winner: Seat; readonly record: GameRecord };
}

export interface ChatTableProps<State> {
  readonly state: State;
  readonly seat: Seat;
  /** By seat. */
  readonly names: readonly string[];
  /** Where the game stands, in a few words. */
  readonly standing: string;
  /** The key for something that goes with this game, such as pencil marks. */
  beside(name: string): string;
  onAct(act: string): void;
  /** The ways on from a finished game, as buttons for its end card. */
  readonly afterwards: ComponentChildren;
  /** The link to send. */
  readonly children?: ComponentChildren;
}

export interface OnlineParts<Rules = unknown, Seated = SeatView, Watched = SpectatorView> {
  RulesPicker(props: { readonly value: Rules; onChange(rules: Rules): void }): VNode;
  /** The rules that someone else has chosen. */
  RulesSummary(props: { readonly rules: Rules }): VNode;
  /** The rules that an address names, if it names this game's. Throws if they cannot be read. */
  linkedRules?(query: URLSearchParams): Rules | undefined;
  /** What the maker of a game is asked, and the answer that takes each seat. */
  seatChoice(rules: Rules): { readonly label: string; readonly answers: readonly string[] };
  /** Tells a player what their seat means. */
  roleOf(seat: Seat, rules: Rules): string;
  /** For a player who gave no name. */
  seatName(seat: Seat, rules: Rules): string;
  /** Words for an ending that only this game has. */
  endingText?(result: OnlineResult, rules: Rules): string | null;
  /** A player's boards. */
  Table(props: TableProps<Seated>): VNode;
  readonly gallery: GalleryParts<Rules, Watched>;
  /** Opens the review of a finished game, which was played at `address`. */
  review(record: GameRecord, played: { readonly seat: Seat; readonly address: string }): void;
}

export interface TableProps<View> {
  readonly id: string;
  readonly view: View;
  readonly outbox: Outbox;
  readonly opponent: string;
  /** Where the game stands, and why it ended, if it has. */
  readonly standing: string;
  readonly ending: string | null;
  /** What to say instead while an action waits for the server. */
  readonly sending: string | undefined;
  /** Resigning while the game lasts, and a rematch after it. `compact` leaves only an icon. */
  controls(options?: { readonly compact?: boolean }): ComponentChildren;
  /** News that calls for an answer, such as the offer of a rematch. */
  readonly children: ComponentChildren;
}

/** A game as spectators see it. */
export interface GalleryParts<Rules, View> {
  /** Whether each player has a board under their name, or both share one. */
  readonly boards: 1 | 2;
  /** Width over height, of the boards without the names. */
  shape(rules: Rules): number;
  /** Goes before a seat's name. */
  Badge?(props: { readonly seat: Seat }): VNode;
  /** `small` leaves out what could not be read on a small tile. */
  Boards(props: { readonly view: View; readonly names: readonly string[]; readonly small?: boolean }): VNode;
  /** What spectators should know while the game lasts. */
  readonly note?: Message;
}
