//! Random content over one fixed set of names, so that any of it is a patch for any other.

use fastrand::Rng;

use super::words::{fill, one_of};

const CAST: &str = r#"
character.a = { relations = ["friend b", "member guild"], armed = true }
character.b = { relations = ["$K c", "member guild"], at = "inn" }
character.c = { recall = "max", voice = "formal", relations = ["friend a"] }
character.d = { temperament = { anger = 2.0 }, relations = ["member guild", "$K e"] }
character.e = { relations = ["member $G", "friend f"] }
character.f = { at = "inn", voice = "blunt", pronouns = "she", control = "player" }
group = { guild = { merge = true }, town = { merge = $B } }
object.ring = {}
place.inn = {}
gossip = { enabled = $B, stagger = $B, interval = "5h", drift = $N }
event.curse = { says = "{actor} curse {target}", impact = -$N, stirs = { $E = "actor" } }
event.whip = { is = "attack", grows_into = "kill" }
event.atone = { roles = ["actor", "target", "over"], news = "over", says = "{actor} atone for {over}", impact = $N }
norm.custom = { on = "$V(actor=?x)", when = "opinion(me, ?x) < $N", weight = -$N, excuses = $N, stirs = { $E = "actor" } }
rule.fine = { group = "$G", on = "$V(actor=?x) as ?e", do = ["increase ?x.coin -$I", "relate me hostile ?x", "after 5h set ?x.$A $B"] }
reaction.thief = { when = "knows(me, steal(actor=other, target=?v))", says = "You robbed {v}.", cooldown = "$T" }
quest.avenge = { when = "knows(me, kill(actor=?k, target=?v))", says = "Make {k} pay for {v}." }
line.grudge = { question = "about ?who", when = "hates(me, ?who)", says = ["I'll see {who} hang."] }
"#;

/// Only edition 2 has these.
const LIFE: &str = r#"
life = { idle = "1d", stick = $N, candidates = 2 }
drive.itch = { rises = "2d" }
aim.scratch = { when = "drive(me, itch) > $N and $K(me, ?x)", goal = "act$I(?x)", cooldown = "5h" }
aim.answer = { when = "knows(me, $V(actor=?x) as ?e) and age(?e) < 1d", goal = "act$I(?x)", weight = $N, cooldown = "1d" }
story.payback = { when = "happened($V(actor=?x) as ?a) and happened($V(target=?x) as ?b) and led_to(?a, ?b)" }
"#;

const SWORN: &[&str] =
    &["is = \"social\"", "is = \"member\"", "is = \"emotional\"", "is = \"friend\"\nexclusive = true"];

/// In these, `WHO` is the other party.
const CONDITIONS: &[&str] = &[
    "me.$A",
    "not me.$A",
    "not WHO.$A",
    "me.coin < $I",
    "opinion(me, WHO) < -$N",
    "opinion(me, WHO) > -$N",
    "feels(me, $D, WHO) < 0.3",
    "feels(me, $D, WHO) > 0.2",
    "not $K(me, WHO)",
    "knows(me, $V(actor=WHO))",
    "mood(me, $D) < 0.5",
    "knows(me, $V(actor=WHO) as ?e) and age(?e) < 1",
    "chance($N)",
];

const EFFECTS: &[&str] = &[
    "set me.$A $B",
    "set WHO.$A $B",
    "increase me.coin 1",
    "relate me $K WHO",
    "end me $K WHO",
    "erase me $K WHO",
    "nudge me WHO -$N because=spite",
    "feel me $E WHO $N",
    "feel me $E WHO $N",
    "goal me act$I(WHO)",
    "goal me act$I(WHO) standing=true",
    "talk me WHO",
    "event $V actor=me target=WHO",
    "abandon me",
];

fn list(most: usize, rng: &mut Rng, item: impl Fn(&mut Rng) -> String) -> String {
    format!("{:?}", (0..rng.usize(1..=most)).map(|_| item(rng)).collect::<Vec<_>>())
}

fn rule(number: usize, rng: &mut Rng) -> String {
    let when = one_of(CONDITIONS, rng);
    let trigger = match rng.usize(..3) {
        0 => fill("on = \"$V(actor=WHO)\"", rng),
        1 => fill(&format!("on = \"$V(actor=WHO, target=me)\"\nwhen = \"{when}\""), rng),
        _ => fill(&format!("when = \"$K(me, WHO) and {when}\""), rng),
    };
    let effects = list(2, rng, |rng| one_of(EFFECTS, rng));
    let more = one_of(&["", "cooldown = \"$T\"", "priority = $I"], rng);
    format!("[rule.rule{number}]\n{trigger}\ndo = {effects}\n{more}\n").replace("WHO", "?x")
}

/// Steps and ways lead only to later actions, but a workaround may be any.
fn action(number: usize, edition: u8, rng: &mut Rng) -> String {
    let later = |rng: &mut Rng| match (rng.usize(number + 1..5), rng.usize(..if edition == 1 { 4 } else { 7 })) {
        (_, 4) => fill("act$I(me) by who", rng),
        (_, 5) => fill("act$I(who) by ?friend offer=act$I(?friend) for friend(me, ?friend)", rng),
        (next, 6) => format!("act{next}(me) by who threat=?e for knows(me, steal(actor=who) as ?e)"),
        (next, 0) => format!("act{next}(?friend) for friend(me, ?friend)"),
        (next, _) => format!("act{next}(who)"),
    };
    let mut keys = vec![format!("[action.act{number}]\nroles = [\"who\"]\nsays = \"deal with {{who}}\"")];
    if number < 3 && rng.usize(..4) > 0 {
        keys.push(format!("{} = {}", one_of(&["steps", "ways"], rng), list(3, rng, later)));
    }
    let optional = [
        format!("needs = \"{}\"", one_of(CONDITIONS, rng)),
        format!("do = {}", list(2, rng, |rng| one_of(EFFECTS, rng))),
        one_of(&["fixes = [\"act$I(who)\"]", "instead = [\"act$I(who)\"]"], rng),
        one_of(&["hopes = { $E = \"who\" }", "failure = { $E = \"who\" }", "success = { $E = \"who\" }"], rng),
        one_of(
            &["appeal = { $D = 1.0 }", "whim = $N", "consider = [{ value = \"opinion(me, who)\" }]", "company = 1.0"],
            rng,
        ),
        one_of(&["secret = $B", "standing = $B", "secret = true\nunless = \"friend(me, other)\""], rng),
        one_of(&["worth = $N", "worth = $N", "weight = -$N", "until = \"me.$A\""], rng),
    ];
    keys.extend(optional.into_iter().filter(|_| rng.bool()));
    if edition > 1 {
        keys.push(one_of(
            &["", "satisfies = { itch = $N }", "risk = $N", "at = \"who\"", "at = \"inn\"\ntakes = \"$U\""],
            rng,
        ));
    }
    keys.join("\n").replace("WHO", "who") + "\n"
}

pub fn any(rng: &mut Rng) -> String {
    in_edition(rng.choice([1, 2, 2]).unwrap(), rng)
}

pub fn in_edition(edition: u8, rng: &mut Rng) -> String {
    let caps = [
        "thoughts",
        "feelings",
        "history",
        "tallies",
        "acquaintances",
        "plans",
        "relation_history",
        "exchanges",
        "revisions",
        "deaths",
        "dealings",
        "chronicle",
    ];

    let mut text = format!(
        "world.edition = {edition}\nplanning = {{ nodes = {}, depth = {}, repeats = 4, ways = 2 }}\n",
        rng.u8(3..40),
        rng.u8(2..9)
    );
    for cap in caps {
        text += &format!("memory.{cap} = {}\n", rng.choice([1, 1, 2, 3, 5, 12]).unwrap());
    }
    text += &fill("memory.unknown_events = \"$T\"", rng);
    text += &fill(CAST, rng);
    if edition > 1 {
        text += &fill(LIFE, rng);
    }
    text += &format!("[relation.sworn]\n{}\n", one_of(SWORN, rng));
    text.extend((0..rng.usize(..5)).map(|number| rule(number, rng)));
    text.extend((0..5).map(|number| action(number, edition, rng)));
    text
}
