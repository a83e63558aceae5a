-- Times are game milliseconds since the world began. Flags are 0 or 1.

CREATE TABLE snapshot ( -- The save itself. Loading reads nothing else.
    part INTEGER PRIMARY KEY,
    bytes BLOB NOT NULL
);
CREATE TABLE world ( -- One row.
    now INTEGER NOT NULL,
    seed TEXT NOT NULL, -- in decimal, since it may not fit a signed integer
    release TEXT NOT NULL
);
CREATE TABLE entities (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    sort TEXT NOT NULL, -- character, group, object or place
    pronouns TEXT NOT NULL,
    class TEXT,
    handle TEXT, -- the game's own, in decimal
    place TEXT REFERENCES entities,
    disguise TEXT REFERENCES entities,
    retired INTEGER NOT NULL
);
CREATE TABLE attributes ( -- Those set on the entity itself, not its class's.
    entity TEXT NOT NULL REFERENCES entities,
    key TEXT NOT NULL,
    value NOT NULL
);
CREATE TABLE relations ( -- One row for each side that is aware of a relation.
    id INTEGER PRIMARY KEY,
    holder TEXT NOT NULL REFERENCES entities,
    kind TEXT NOT NULL,
    target TEXT NOT NULL REFERENCES entities,
    root TEXT NOT NULL, -- the top-level kind
    strength REAL NOT NULL, -- 0 to 1, now
    polarity REAL NOT NULL, -- -1 to 1
    reverse INTEGER NOT NULL, -- the holder is the far side of a directed fact
    is_full INTEGER NOT NULL, -- both sides are aware of it
    valid INTEGER NOT NULL,
    secret INTEGER NOT NULL,
    pinned INTEGER NOT NULL,
    origin TEXT,
    regularity REAL NOT NULL, -- share of days, 0 to 1
    since INTEGER NOT NULL
);
CREATE TABLE relation_attributes (
    relation INTEGER NOT NULL REFERENCES relations,
    key TEXT NOT NULL,
    value NOT NULL
);
CREATE TABLE relation_history (
    relation INTEGER NOT NULL REFERENCES relations,
    time INTEGER NOT NULL,
    kind TEXT NOT NULL,
    turn TEXT NOT NULL -- began, changed, replaced, ended or restored
);
CREATE TABLE opinions ( -- Of those whom the holder has a tie to or a thought about.
    id INTEGER PRIMARY KEY,
    holder TEXT NOT NULL REFERENCES entities,
    target TEXT NOT NULL REFERENCES entities,
    value REAL NOT NULL, -- -1 to 1
    care REAL NOT NULL -- -1 to 1
);
CREATE TABLE reasons ( -- The amounts add up to the opinion. Tallies are among them.
    opinion INTEGER NOT NULL REFERENCES opinions,
    amount REAL NOT NULL,
    text TEXT NOT NULL,
    line TEXT NOT NULL, -- the id of its wording
    event INTEGER REFERENCES events
);
CREATE TABLE events ( -- Events and secret relations.
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    label TEXT,
    happened INTEGER NOT NULL,
    place TEXT REFERENCES entities
);
CREATE TABLE versions ( -- Version 0 is the original.
    event INTEGER NOT NULL REFERENCES events,
    version INTEGER NOT NULL,
    text TEXT NOT NULL,
    is_true INTEGER NOT NULL,
    PRIMARY KEY (event, version)
);
CREATE TABLE roles (
    event INTEGER NOT NULL REFERENCES events,
    version INTEGER NOT NULL,
    role TEXT NOT NULL,
    entity TEXT REFERENCES entities -- NULL is unknown
);
CREATE TABLE thoughts ( -- About an entity, or else about one version of an event.
    id INTEGER PRIMARY KEY,
    holder TEXT NOT NULL REFERENCES entities,
    text TEXT NOT NULL,
    salience REAL NOT NULL,
    entity TEXT REFERENCES entities,
    shared_with TEXT REFERENCES entities, -- the group, for a group thought
    event INTEGER REFERENCES events,
    version INTEGER,
    certainty REAL, -- 0 to 1
    source TEXT, -- took_part, saw, found_out or told
    learned INTEGER,
    believed INTEGER,
    disbelieved INTEGER,
    lying INTEGER,
    secret INTEGER
);
CREATE TABLE tellers (
    thought INTEGER NOT NULL REFERENCES thoughts,
    step INTEGER NOT NULL, -- 1 told the holder, 2 told 1, and so on
    teller TEXT NOT NULL REFERENCES entities
);
CREATE TABLE feelings ( -- About an entity, or else about an event.
    holder TEXT NOT NULL REFERENCES entities,
    emotion TEXT NOT NULL,
    entity TEXT REFERENCES entities,
    event INTEGER REFERENCES events,
    strength REAL NOT NULL, -- 0 to 1, now
    since INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    began_by INTEGER, -- an event, which may since have been forgotten
    ended_by INTEGER,
    shared_with TEXT REFERENCES entities
);
CREATE TABLE group_thoughts ( -- One row for each emotion in a group thought.
    shared_with TEXT NOT NULL REFERENCES entities,
    entity TEXT NOT NULL REFERENCES entities,
    members INTEGER NOT NULL,
    origin TEXT NOT NULL REFERENCES entities,
    began INTEGER NOT NULL,
    emotion TEXT NOT NULL,
    strength REAL NOT NULL
);
CREATE TABLE plans (
    id INTEGER PRIMARY KEY,
    holder TEXT NOT NULL REFERENCES entities,
    position INTEGER NOT NULL, -- 0 is the latest
    terms TEXT NOT NULL, -- once, standing or forced
    stage TEXT NOT NULL -- running, aside, waiting or over
);
CREATE TABLE nodes (
    plan INTEGER NOT NULL REFERENCES plans,
    node INTEGER NOT NULL, -- 0 is the goal
    parent INTEGER,
    link TEXT NOT NULL, -- goal, step, way, fix or instead
    action TEXT NOT NULL,
    status TEXT NOT NULL, -- untried, in_progress, failed, successful or moot
    score REAL NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (plan, node)
);
CREATE TABLE failures (
    plan INTEGER NOT NULL REFERENCES plans,
    node INTEGER NOT NULL,
    attempt INTEGER NOT NULL, -- from 1
    text TEXT NOT NULL
);
