// What the server replies to each query. `src/views` and `src/session` write these.

export interface Mention {
  id: string;
  name: string;
  sort: string;
  retired: boolean;
}

export interface Entry {
  number: number;
  note?: string;
  line?: string;
  text?: string;
  speaker?: string | null;
  warnings?: string[];
  refusal?: string;
}

export interface Past {
  /** What each would take back or do again, if anything. */
  undo: string | null;
  redo: string | null;
  /** In stops. `marks` are those of commands. */
  timeline: { length: number; at: number; marks: number[]; from: string; until: string };
  branches: { moment: number; last: string; time: string }[];
}

export interface Status {
  now: string;
  revision: number;
  entityCount: number;
  folder: string | null;
  fault: string | null;
  /** Set if the files hold other content than the world has: what reloading is known to drop. */
  losses: string[] | null;
  changes: number;
  process: number;
  pace: "running" | "paused" | "step" | "finished" | null;
  /** Game minutes in a real second, while it plays. */
  speed: number | null;
  /** Null once the game has moved time on. */
  past: Past | null;
  language: string;
  languages: string[];
  mayRestart: boolean;
  scene: { name: string; position: number; length: number; ahead: string[] } | null;
  entries: Entry[];
  latest: number;
}

export interface Side {
  holder: string;
  kind: string;
  reverse: boolean;
  strength: number;
  polarity: number;
  valid: boolean;
}

export interface Link {
  from: string;
  to: string;
  kind: string;
  mutual: boolean;
  /** One for a semi-relation, two for a full one, and none for one that the viewer only knows of. */
  sides: Side[];
  secret?: boolean;
  origin?: string;
}

export interface Network {
  nodes: (Mention & { opinion: number | null })[];
  links: Link[];
  linkCount: number;
  entityCount: number;
  centre: Mention | null;
  viewer: Mention | null;
  focus: (Mention & { facts: [string, string][] }) | null;
}

export interface Feeling {
  emotion: string;
  about: { entity?: Mention; news?: number; text?: string | null };
  strength: number;
  ended: boolean;
  group: Mention | null;
}

export interface Belief {
  news: number;
  believed: boolean;
  /** It was disproved, and `teller` brought the correction. */
  corrected: boolean;
  forgiven: number;
  certainty: number;
  source: string;
  teller: Mention | null;
  disbelieved: boolean;
  lying: boolean;
  secret: boolean;
}

export interface Thought {
  key: string;
  text: string;
  salience: number;
  knowledge: Belief | null;
  group: Mention | null;
}

export interface Reason {
  amount: number;
  text: string;
  news?: number | null;
  norm?: string | null;
  forgiven?: number;
  /** Those that the page has summed in this one. */
  within?: Reason[];
}

export interface Regard {
  target: Mention;
  value: number;
}

export interface Reputations {
  group: Mention;
  held: Regard[];
  more: boolean;
  /** Each other group, with how it regards this one. */
  abroad: Regard[];
  opened: (Regard & { reasons: Reason[] }) | null;
}

export interface Opinion {
  target: Mention;
  value: number;
  care: number;
  reasons: Reason[];
  thinks: string | null;
  says: { text: string; lies: boolean; withheld: boolean } | null;
  course: { time: string; value: number; change: number; cause: string | null }[];
  /** One value a day, from today. */
  forecast: number[];
  history: { dimension: string; now: number; mean: number; max: number; occasions: number }[];
}

export interface Mind {
  who: Mention;
  bubble: string;
  shapes: Record<string, number>;
  posture: Record<string, number>;
  mood: Record<string, number>;
  feelings: Feeling[];
  thoughts: Thought[];
  thoughtCount: number;
  opinions: Regard[];
  opinionCount: number;
  opened: Opinion | null;
}

export interface Holding extends Belief {
  holder: Mention;
  version: number;
  misledBy: Mention | null;
  /** Its first teller, and how many tellers it has come through. */
  chain: [string | null, number];
  learned: string;
}

export interface Spread {
  news: number;
  label: string | null;
  text: string;
  happened: string;
  place: Mention | null;
  real: boolean;
  versions: {
    text: string;
    real: boolean;
    scale: number;
    believers: number;
    corrected: number;
    liar: Mention | null;
    changedBy: Mention | null;
    drift: string | null;
  }[];
  holdings: Holding[];
  holdingCount: number;
}

export interface Rumours {
  listed: { news: number; label: string | null; text: string; real: boolean; happened: string; versions: number }[];
  opened: Spread | null;
  trends: {
    group: Mention;
    trends: { subject: Mention; members: number; origin: Mention; began: string; feelings: Feeling[] }[];
  }[];
}

export interface PlanNode {
  parent: number | null;
  link: string;
  action: string;
  status: string;
  score: number;
  text: string;
  failures: string[];
  by: Mention | null;
}

export interface Plan {
  plan: number;
  node: number;
  nodes: PlanNode[];
  refusal: string | null;
  /** The answer, then the answer to each next why. */
  answers: { text: string; withheld: boolean; mentions: number[] }[];
}

export interface Dealing {
  news: number;
  giver: Mention;
  taker: Mention;
  action: string;
  status: string;
  text: string;
  due: string | null;
  offer: string | null;
  threat: string | null;
}

export interface Plans {
  who: Mention;
  plans: { goal: string; stage: string; terms: string }[];
  opened: Plan | null;
  wants: string | null;
  ticket: string | null;
  requests: Dealing[];
  promises: Dealing[];
  others: Mention[];
}

export interface History {
  who: Mention | null;
  keepsHistory: boolean;
  lanes: Mention[];
  /** An event's `lanes` are positions in the list above, its doer's first. */
  events: {
    news: number;
    kind: string;
    text: string;
    time: string;
    lanes: number[];
    hasDoer: boolean;
    because: number[];
    real: boolean;
  }[];
  eventCount: number;
  /** Null for a story. `until`, `earlier` and `later` are the last events of this stretch and of its neighbours. */
  stretch: { first: number; last: number; until: number | null; earlier: number | null; later: number | null } | null;
  trace: {
    news: number;
    text: string;
    time: string;
    real: boolean;
    steps: { text: string; depth: number; news: number | null }[];
  } | null;
}

export interface Story {
  name: string | null;
  title: string;
  text: string;
  events: number[];
}

export interface Prompt {
  question: string;
  text: string;
}

export interface Menu {
  who: Mention;
  by: Mention | null;
  askers: Mention[];
  voice: string | null;
  voices: string[];
  menu: Prompt[];
  refusal: string | null;
}

export type Ground =
  | { kind: "belief"; text: string; real: boolean; happened: string; belief: Belief }
  | { kind: "opinion"; target: Mention; value: number; reasons: Reason[] }
  | { kind: "feeling"; feeling: Feeling; cause: string | null }
  | { kind: "relation"; name: string; target: Mention; ended: boolean; strength: number; polarity: number }
  | {
      kind: "plan";
      plan: number;
      node: number;
      action: string;
      status: string;
      text: string;
      failures: string[];
      value: number;
      reasons: Reason[];
    }
  | { kind: "entry"; section: string; name: string };

export interface Said {
  now: string;
  language: string;
  /** Null if typed text was taken for none. `next` and `more` are questions too. */
  question: string | null;
  sentences: { text: string; line: string; grounds: Ground[] }[];
  inwardly: string | null;
  withheld: boolean;
  reveals: boolean;
  next: string | null;
  more: string | null;
  suggestions: Prompt[];
  context: string;
}

export interface Replies {
  status: Status;
  cast: { entities: (Mention & { acting: boolean })[]; more: boolean };
  network: Network;
  mind: Mind | Reputations;
  rumour: Rumours;
  plan: Plans;
  story: History;
  stories: { stories: Story[]; refusal: string | null };
  talk: Menu;
  say: Said;
  /** `download` names a save that the page is to fetch. */
  run: { ok: boolean; download?: string };
  report: { ok: boolean };
  reload: object;
  go: object;
  play: object;
  /** Saves are in base64. */
  save: { save: string };
  complete: { before: string | null; words: string[] };
  scenes: { names: string[] };
  open_scene: object;
  step: { ok: boolean; more: boolean };
  restart: object;
  pace: object;
  draft: {
    name: string;
    text: string;
    warnings: string[];
    edits?: string[];
    save?: string | null;
    addsTo?: string | null;
  };
  draft_line: { text: string };
  keep_line: { file: string | null };
  keep: { file: string };
}
