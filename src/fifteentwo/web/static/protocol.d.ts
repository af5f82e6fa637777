// Generated from fifteentwo/protocol/ by `make types`. Do not edit.

export type ServerMessage =
  | State
  | Refusal
  | Done
  | HintReply
  | ComboReply
  | LinkReply;

export type PageRequest =
  | Hint
  | Combo
  | Look
  | Visible
  | Link
  | Reissue
  | Move
  | Resign
  | TakeBack
  | Consent
  | Nonce
  | Rematch
  | Chat
  | Prefer
  | LeaveGuide
  | Join
  | TakeSeat
  | SeatBot
  | Allow
  | OpenSeat
  | MakeHost
  | Rename
  | Leave;

export type GameEvent =
  | CutMadeEvent
  | DealtEvent
  | DiscardedEvent
  | StarterTurnedEvent
  | PlayedEvent
  | SaidGoEvent
  | CountEndedEvent
  | ShownEvent
  | ClaimedEvent
  | AnsweredEvent
  | CountedEvent
  | AwardEvent
  | ResignedEvent
  | WonEvent;

export type Ask =
  | AskDiscard
  | AskPlay
  | AskCut
  | AskClaim
  | AskMuggins;

/** Sent after each change has been committed. The page animates `events`, then draws `game`. */
export interface State {
  type: "state";
  you: You;
  table: TableState;
  /** Null for those who have yet to take their seat, or who took it after this game ended. */
  game: GameState | null;
  events: Array<GameEvent>;
  /** Every line so far, to replace the page's log: after `hello`, a take-back or a new game. */
  log: string[] | null;
}

/** The request changed nothing. */
export interface Refusal {
  type: "error";
  code: "refused" | "stale" | "storage" | "limit" | "stranger";
  message: string;
  /** The request's id. Null if it had none, or if this answers no request. */
  id: string | null;
}

/** The request has been carried out, now or before. Its state or reply came ahead of this. */
export interface Done {
  type: "done";
  id: string;
}

/** The best move, in the fields of a `move` request, and the reason for it. */
export interface HintReply {
  type: "hint";
  number: number;
  text: string;
  cards: string[] | null;
  claim: number | null;
  call: boolean | null;
}

/** What the cards that were tapped score together. */
export interface ComboReply {
  type: "combo";
  combinations: Combination[];
  words: string;
  /** `run` or `flush`, if they are only a part of a longer one. */
  part_of: string | null;
}

/** `url` and `qr` are null when no other device can reach the server. */
export interface LinkReply {
  type: "link";
  to: "invite" | "seat" | "watch";
  /** For a link to a seat, whose it is. */
  name: string | null;
  url: string | null;
  /** An image, as a `data:` URL. */
  qr: string | null;
}

/** How many cards each kind of field in the analyser takes. */
export interface FieldSizes {
  show: number;
  dealt: number;
  kept: number;
  thrown: number;
  starter: number;
  played: number;
}

export interface FinalScore {
  name: string;
  score: number;
}

export interface GameReview {
  seat: number;
  players: string[];
  sides: FinalScore[];
  in_points: boolean;
  /** The summary of the game. */
  sentence: string;
  /** What the ledger shows, in sentences. */
  findings: string[];
  notes: string[];
  /** The table of luck and errors. */
  ledger: LedgerRow[];
  /** Indexes into `moments`. */
  costliest: number[];
  table: TableState;
  moments: ReviewStep[];
  /** For a typed record, the players of each game in it. */
  games?: string[];
  /** What the ledger's figures stand for, in words. */
  ledger_unit: string;
  /** The score where the record stops, in words that say if it is an estimate. */
  score: string;
  /** Whether any score in the game is an estimate, so that a graph of it would mislead. */
  estimated: boolean;
}

/** What the offline site has on this device, or in a saved copy. */
export interface GamesKept {
  games: number;
  boards: number;
}

export interface GamesRestored {
  games: number;
  boards: number;
  /** How many of the games and boards were new here, or had been played further. */
  added: number;
  /** How many of them were not taken, since they have been played differently on this device. */
  left_out: number;
  /** How many other things were new here or had changed, such as the drills' questions. */
  items: number;
}

export interface GamesToReview {
  waiting: number;
}

export interface GradedDecision {
  /** Where in the game the decision came. */
  setting: string;
  /** A sentence that says what the player did. */
  did: string;
  /** A sentence that says what was best. */
  instead: string;
  /** A note, if a skunk was at stake and the grade does not count it. */
  skunk: string | null;
  made: GradedMove;
  /** Best first, so that the page can grade another try by itself. A claim has none. */
  options: GradedMove[];
}

export interface GradedMove {
  cards: string[];
  grade: string;
  cost: string;
  why: string;
  /** A sentence that gives the cost with its unit. */
  cost_in_words: string;
  /** The grade as the page prints it. */
  grade_label: string;
}

export interface LedgerRow {
  label: string;
  figure: string;
  /** Whether the row is indented, as a part of another. */
  inset: boolean;
}

/** Whose private link it is. */
export interface LinkOwner {
  /** Empty if they have never given one. */
  name: string;
  /** Whether they use this device already. */
  here: boolean;
}

export interface ParsedCards {
  cards: string[];
  sizes: FieldSizes;
}

/** A person's new private link. */
export interface PersonLink {
  url: string;
  /** An image, as a `data:` URL. */
  qr: string;
}

/** Why a request was refused, or why some rules cannot go together. */
export interface Problem {
  problem: string;
}

/** The game before a deal, at one of the seat's turns, or at its end. */
export interface ReviewStep {
  step: number;
  line: string;
  /** The chance of winning, or the lead in points over the other sides' average. */
  level: number | null;
  game: GameState;
  decision: GradedDecision | null;
  /** The lead in points over the best opponent. */
  lead: number;
}

/** How many deals have been graded so far, and what they show. The page asks again. */
export interface ReviewUnfinished {
  done: number;
  of: number;
  so_far: string;
  games?: string[];
}

export interface RulesInWords {
  options: Record<string, string>;
  /** The preset that these rules are, if any. */
  preset: string | null;
  partners: boolean;
  /** The sentences under each heading of the rules. */
  words: Record<string, string[]>;
  house: string[];
  problem: null;
}

export interface You {
  role: "player" | "watcher" | "invited" | "claimant";
  /** The seats that this device holds. */
  seats: number[];
  /** The id of the person in each of those seats. */
  people: string[];
  /** The seat whose cards are shown. Null for a watcher, and while the cards are covered. */
  seat: number | null;
  host: boolean;
  /** For a claimant, the name on the seat that their link offers. */
  offered: string | null;
  play_forced: boolean;
  cut_by_hand: boolean;
}

export interface TableState {
  seats: SeatState[];
  rules: RulesState;
  id: string;
  match: MatchState;
  /** The seats that have asked for the next game. */
  rematch: number[];
  /** Once a game is over, the seats that must still ask before the next is dealt. */
  awaited: number[];
  /** A sentence for each way in which the host has made the next game differ from this one. */
  changes: string[];
  seats_to_join: number[];
  seat_will_open: boolean;
  former: FormerPlayer[];
  guided: boolean;
  /** A watcher gets only the table's own notices. */
  chat: ChatLine[];
  /** Whether a link could work on another device. */
  shared: boolean;
}

/** The fields with defaults belong to a game at a table. A review needs none of them. */
export interface GameState {
  phase: "lobby" | "sealing" | "cut" | "deal" | "discard" | "starter" | "play" | "claim" | "muggins" | "over";
  /** By seat, who played this game. Once it is over, the table's seats may change. */
  names: string[];
  deal: number;
  /** Null before the cut. */
  dealer: number | null;
  to_move: number[];
  sides: SideScore[];
  /** By seat. */
  cards_left: number[];
  crib_cards: number;
  hand: HandCard[];
  thrown: string[];
  starter: string | null;
  count: number;
  /** Which count of the deal is being played, from 0. */
  round: number;
  plays: PlayedCard[];
  /** By seat, the last thing said in the play. */
  calls: string[];
  /** What this seat must do now, if anything. */
  ask: Ask | null;
  claim: ClaimState | null;
  /** The last deal's show stays until this seat has discarded from the next. */
  show: Show | null;
  id: string;
  /** The seat's move number, to send with its next move. */
  number: number | null;
  /** Which game of the match this is, from 1. Null in a running tally. */
  match_game: number | null;
  practice: boolean;
  seal: string;
  /** Whether this device should now store the seal, and then send a nonce. */
  wants_nonce: boolean;
  can_take_back: boolean;
  /** The move that the device can ask to take back. */
  last_move: LastMove | null;
  take_back: TakeBackAsked | null;
  /** In the guided game, every lesson reached so far. */
  lessons: LessonNote[];
  result: GameResult | null;
  /** Null until the game is over. */
  proof: Proof | null;
  /** Where the shuffle came from, unless it was made for this game. */
  origin: "challenge" | "daily" | null;
  /** Whether it is a daily deal that has been played out, with no winner. */
  stopped: boolean;
  /** Whether it is a daily deal that the player has tried before. */
  unmarked: boolean;
  /** Whether the game can be sent as a challenge. */
  can_challenge: boolean;
}

export interface CutMadeEvent {
  type: "cut_made";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  cards: string[];
  dealer: number | null;
}

export interface DealtEvent {
  type: "dealt";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  deal: number;
  dealer: number;
}

export interface DiscardedEvent {
  type: "discarded";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  seat: number;
}

export interface StarterTurnedEvent {
  type: "starter_turned";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  card: string;
}

export interface PlayedEvent {
  type: "played";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  seat: number;
  card: string;
  count: number;
}

export interface SaidGoEvent {
  type: "said_go";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  seat: number;
}

export interface CountEndedEvent {
  type: "count_ended";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  count: number;
}

export interface ShownEvent {
  type: "shown";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  seat: number;
  kind: "card" | "crib" | "hand";
  cards: string[];
}

export interface ClaimedEvent {
  type: "claimed";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  seat: number;
  points: number;
}

export interface AnsweredEvent {
  type: "answered";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  seat: number;
  call: boolean;
}

export interface CountedEvent {
  type: "counted";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  seat: number;
  kind: "card" | "crib" | "hand";
  cards: string[];
  claimed: number | null;
  points: number;
  words: string;
  phrases: CountPhrase[];
}

export interface AwardEvent {
  type: "award";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  seat: number;
  side: number;
  points: number;
  kind: "heels" | "fifteen" | "thirty_one" | "pair" | "run" | "flush" | "go" | "after_go" | "last_card" | "hand" | "crib" | "muggins" | "penalty";
  cards: string[];
  /** For points in the play, a few words to show beside the player: "15 for 2". */
  call: string;
}

export interface ResignedEvent {
  type: "resigned";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  seat: number;
}

export interface WonEvent {
  type: "won";
  /** A line for the log. It is empty if another event's line covers this one. */
  text: string;
  side: number;
}

export interface Combination {
  kind: string;
  cards: string[];
  points: number;
}

export interface SeatState {
  name: string;
  side: number;
  /** The bot's level. Null for a person. */
  bot: string | null;
  /** Whether it is a user's own bot, which has no level and moves only in the terminal. */
  own_bot: boolean;
  open: boolean;
  connected: boolean;
  host: boolean;
  hints: boolean;
  /** Whether the seat is counted automatically, even if the rules say by hand. */
  excused: boolean;
  /** Over all of the table's games. */
  tally: Standing;
  /** In this match. Null for a running tally. */
  standing: Standing | null;
}

export interface RulesState {
  text: string;
  /** A sentence for each rule that is not standard. */
  house: string[];
  target: number;
  direction: string;
  skunk_lines: number[];
  discards: number;
  kept: number;
  counting: string;
  muggins: boolean;
  lowball: boolean;
}

export interface MatchState {
  /** 0 for a running tally. */
  games: number;
  scoring: string;
  stake: number;
  played: number;
  /** The seats that have won the match, once it is over. */
  winners: number[];
  /** In words, such as "Best of 3.". */
  terms: string;
}

export interface FormerPlayer {
  name: string;
  tally: Standing;
}

/** What a person said or, with no name, a notice from the table. */
export interface ChatLine {
  number: number;
  name: string | null;
  text: string;
  /** Whether it says that the host has changed the next game. */
  change: boolean;
}

export interface SideScore {
  name: string;
  score: number;
  /** The score before the side last pegged, where its rear peg is. */
  previous: number;
}

export interface HandCard {
  card: string;
  name: string;
  /** Null if the card can be chosen. */
  why_not: string | null;
}

export interface PlayedCard {
  seat: number;
  card: string;
  count: number;
  /** Which count of the deal it was played in, from 0. */
  round: number;
}

export interface AskDiscard {
  kind: "discard";
  /** How many to throw. */
  cards: number;
}

export interface AskPlay {
  kind: "play";
  /** Whether the card's points must be claimed. The claim may be sent with it. */
  claims: boolean;
}

export interface AskCut {
  kind: "cut";
  /** The fewest cards that may be lifted. */
  least: number;
  most: number;
}

export interface AskClaim {
  kind: "claim";
  most: number;
}

export interface AskMuggins {
  kind: "muggins";
}

/** What is being counted by hand, without its true count. */
export interface ClaimState {
  seat: number;
  kind: "card" | "crib" | "hand";
  cards: string[];
  claimed: number | null;
  /** The cards that its combinations can be made from. */
  among: string[];
}

export interface Show {
  deal: number;
  dealer: number;
  starter: string;
  rows: ShowRow[];
}

/** The move that this device could take back. */
export interface LastMove {
  seat: number;
  /** That seat's move number, to send with the request. */
  number: number;
  /** All that would be undone, such as "the 5 of hearts, and the move made since". */
  what: string;
}

export interface TakeBackAsked {
  seat: number;
  /** The seats that have yet to agree. */
  waiting: number[];
  what: string;
  key: string;
}

export interface LessonNote {
  key: string;
  title: string;
  text: string;
  /** When it is due: before this index of the state's `events`, or after them all if it is their number. None if it is not due. */
  before: number | null;
}

export interface GameResult {
  /** The winning side. */
  winner: number;
  /** The seat that resigned, if one did. */
  resigned: number | null;
  /** By side: 1 if it was skunked, and 2 if double skunked. */
  skunks: number[];
  /** By side. */
  points: SidePoints[];
}

/** What a page needs to shuffle every deck again for itself. */
export interface Proof {
  secret: string;
  /** By seat. Null for a seat that sent none. */
  nonces: Array<string | null>;
  /** The text whose SHA-256 is the seal. */
  sealed: string;
  /** The cut for deal, by seat. Null if there was none. */
  cut: string[] | null;
  deals: DealProof[];
}

/** A part of a spoken count, such as "fifteen two", with its cards and the total so far. */
export interface CountPhrase {
  words: string;
  cards: string[];
  total: number;
}

/** One player's totals in a match. Partners each get their side's. */
export interface Standing {
  wins: number;
  skunks: number;
  game_points: number;
  spread: number;
  /** Won, or if negative owed. */
  stake: number;
}

/** A hand or the crib, face up. It has points only once it has been counted. */
export interface ShowRow {
  seat: number;
  kind: "card" | "crib" | "hand";
  cards: string[];
  status: "counted" | "counting" | "not_counted";
  claimed: number | null;
  /** The true count. */
  points: number | null;
  /** Less than `points` after a short claim. */
  pegged: number | null;
  muggins: MugginsTaken | null;
  words: string;
  phrases: CountPhrase[];
  /** Why something that looks like a score is not one. */
  notes: string[];
}

/** Where a side's points came from. They add up to its score. */
export interface SidePoints {
  head_start: number;
  pegging: number;
  hands: number;
  cribs: number;
  muggins: number;
  penalties: number;
}

export interface DealProof {
  dealer: number;
  /** By seat, as dealt. */
  hands: string[][];
  /** The cards that were dealt straight to the crib. */
  crib: string[];
  starter: string | null;
  /** How many cards were lifted, in a cut by hand. */
  depth: number | null;
}

export interface MugginsTaken {
  seat: number;
  points: number;
}

/** Comes first, and is answered by a state with the whole log. */
export interface Hello {
  type: "hello";
  pass?: string | null;
}

/** Asks the coach for the best move. */
export interface Hint {
  type: "hint";
}

/** While claiming, asks what exactly these cards score. */
export interface Combo {
  type: "combo";
  cards: string[];
}

/** In pass and play, uncovers one of this device's seats or, with null, covers it. */
export interface Look {
  type: "look";
  seat: number | null;
}

/** Says whether the page is on the screen. Until it does, it is taken to be. */
export interface Visible {
  type: "visible";
  visible: boolean;
}

/** Asks for a link: to join, or to watch. */
export interface Link {
  type: "link";
  to: "invite" | "watch";
  /** For the host: makes a new one, so that the old one stops working. */
  replace?: boolean;
}

/** For the host: takes a seat from its player's devices, and asks for a link to it. */
export interface Reissue {
  type: "reissue";
  seat: number;
  shown?: string | null;
}

/** One of: cards to throw or play, a claim, an answer to muggins, or the depth of a cut. A card to play may come with its claim. */
export interface Move {
  type: "move";
  game: string;
  /** The seat's move number. */
  number: number;
  /** On a shared device, whose cards were on the screen. A new connection covers them. */
  seat?: number | null;
  cards?: string[] | null;
  claim?: number | null;
  call?: boolean | null;
  depth?: number | null;
}

/** Gives up the game. */
export interface Resign {
  type: "resign";
  game: string;
  /** The seat's move number. */
  number: number;
  /** On a shared device, whose cards were on the screen. A new connection covers them. */
  seat?: number | null;
}

/** Asks to take back the device's last move. The number is that of the seat that made it. */
export interface TakeBack {
  type: "take_back";
  game: string;
  /** The seat's move number. */
  number: number;
  /** On a shared device, whose cards were on the screen. A new connection covers them. */
  seat?: number | null;
}

/** Answers another seat's request to take back a move. */
export interface Consent {
  type: "consent";
  agree: boolean;
  /** That of the request which was on the screen. */
  key?: string | null;
}

/** Adds the device's own randomness to the shuffle. */
export interface Nonce {
  type: "nonce";
  game: string;
  nonce: string;
}

/** Asks for the next game. */
export interface Rematch {
  type: "rematch";
  /** The number of the last chat line on the page, so that nobody agrees to a change unseen. */
  read?: number | null;
}

export interface Chat {
  type: "chat";
  text: string;
  /** On a shared device, who is writing. */
  seat?: number | null;
}

/** Sets the device's preferences, for each of its seats. */
export interface Prefer {
  type: "prefer";
  play_forced: boolean;
  cut_by_hand: boolean;
}

/** Stops the guided game's lessons. */
export interface LeaveGuide {
  type: "leave_guide";
}

/** Takes an open seat, with the invite. */
export interface Join {
  type: "join";
  name: string;
  seat?: number | null;
}

/** Takes a seat that was reissued, with its pass. */
export interface TakeSeat {
  type: "take_seat";
}

export interface SeatBot {
  type: "seat_bot";
  seat: number;
  /** The name that the host saw in the seat. If someone else has it now, this is refused. */
  shown?: string | null;
  level: string;
}

/** Allows a seat hints, or automatic counting. What is left out stays as it is. */
export interface Allow {
  type: "allow";
  seat: number;
  hints?: boolean | null;
  excused?: boolean | null;
}

/** Takes a seat from its person or bot, for someone new. */
export interface OpenSeat {
  type: "open_seat";
  seat: number;
  /** The name that the host saw in the seat. If someone else has it now, this is refused. */
  shown?: string | null;
}

/** Hands the table to the person in a seat. */
export interface MakeHost {
  type: "make_host";
  seat: number;
  /** The name that the host saw in the seat. If someone else has it now, this is refused. */
  shown?: string | null;
}

export interface Rename {
  type: "rename";
  seat: number;
  name: string;
}

/** Gives up one of the device's seats. */
export interface Leave {
  type: "leave";
  seat: number;
}

/** What a page adds to any request. One that has an id is answered by `done` or `error`. */
export interface Ticket {
  /** Random, and the same each time that the request is sent. */
  id?: string | null;
  /** The seconds since the player asked. */
  age?: number;
}

/** One tap. An undo is a mark too, so that the marks' numbers only ever rise. */
export interface Mark {
  does: "next_game" | "pass_crib" | "peg" | "undo";
  player?: number;
  points?: number;
}
