// What the server replies to each query. `src/views` and `src/session.rs` write these.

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

export interface Status {
  now: string;
  revision: number;
  entityCount: number;
  folder: string | null;
  fault: string | null;
  pace: "running" | "paused" | "step" | null;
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
  certainty: number;
  source: string;
  teller: Mention | null;
  disbelieved: boolean;
  lying: boolean;
  secret: boolean;
}

export interface Thought {
  text: string;
  salience: number;
  knowledge: (Belief & { news: number }) | null;
  group: Mention | null;
}

export interface Opinion {
  target: Mention;
  value: number;
  care: number;
  reasons: { amount: number; text: string; news?: number | null }[];
  says: string | null;
  course: { time: string; value: number; cause: string | null }[];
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
  opinions: { target: Mention; value: number }[];
  opinionCount: number;
  opened: Opinion | null;
}

export interface Holding extends Belief {
  holder: Mention;
  version: number;
  believed: boolean;
  learned: string;
}

export interface Spread {
  news: number;
  label: string | null;
  text: string;
  happened: string;
  place: Mention | null;
  versions: { text: string; real: boolean; believers: number; corrected: number }[];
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
}

export interface Plan {
  plan: number;
  node: number;
  nodes: PlanNode[];
  refusal: string | null;
  /** The answer, then the answer to each next why. */
  answers: { text: string; withheld: boolean; mentions: number[] }[];
}

export interface Plans {
  who: Mention;
  plans: { goal: string; stage: string; terms: string }[];
  opened: Plan | null;
  wants: string | null;
  others: Mention[];
}

export interface Replies {
  status: Status;
  cast: { entities: (Mention & { acting: boolean })[]; more: boolean };
  network: Network;
  mind: Mind;
  rumour: Rumours;
  plan: Plans;
  run: { ok: boolean };
  complete: { before: string | null; words: string[] };
  scenes: { names: string[] };
  open_scene: object;
  step: { ok: boolean; more: boolean };
  restart: object;
  pace: object;
  draft: { text: string };
  keep: { file: string };
}
