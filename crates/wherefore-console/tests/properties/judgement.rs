//! Seeded properties of judgement: reasons add up, disproof is exact, and nobody's view holds what it cannot know.

use fastrand::Rng;
use wherefore::{Content, Drift, World};
use wherefore_console::Console;

const WORLD: &str = r#"
world.edition = 2
gossip.enabled = false
character = { judge = {}, a = {}, b = {}, c = {}, d = {}, liar = {}, victim = {} }
group = { guild = { relations = ["hostile gang", "owns hall"] }, gang = {} }
place.hall = {}
attribute.coin = { private = true }
event.atone = { roles = ["actor", "target", "over"], news = "over", says = "{actor} atone for {over}", impact = 0.2 }
norm.property = { on = "steal(actor=?x)", when = "member(me, guild)", weight = -0.2, stirs = { disgust = "actor" } }
norm.justice = { on = "attack(target=?x)", when = "knows(me, steal(actor=?x))", excuses = 0.5 }
quest.hunt = { when = "friend(me, ?x) or knows(me, kill(actor=?x))", says = "Find {x}." }
action.visit = { roles = "who", says = "visit {who}", consider = { value = "care(me, who)" } }
"#;
const PEOPLE: [&str; 4] = ["a", "b", "c", "d"];

fn any(rng: &mut Rng, words: &[&'static str]) -> &'static str {
    words[rng.usize(..words.len())]
}

fn deed(rng: &mut Rng) -> String {
    let kind = any(rng, &["attack", "attack", "kill", "steal", "insult", "help", "gift", "rescue"]);
    format!("{kind} actor={} target={}", any(rng, &PEOPLE), any(rng, &["a", "b", "c", "d", "judge", "hall"]))
}

fn ties(rng: &mut Rng) -> Vec<String> {
    let mut tie = |who| {
        format!("relate judge {} {who} pinned=true", any(rng, &["friend", "sibling", "hates", "loves", "coworker"]))
    };
    let mut lines = vec![tie("a"), tie("b"), "relate judge friend victim pinned=true".to_owned()];
    lines.extend(["judge", "c", "d"].map(|who| format!("relate {who} member {}", any(rng, &["guild", "gang"]))));
    lines
}

/// What the judge sees for itself.
fn seen(rng: &mut Rng, number: usize) -> String {
    match rng.usize(..8) {
        0 => format!("wait {}", any(rng, &["2h", "3d"])),
        1 => format!("event atone actor={} target=judge over=first", any(rng, &PEOPLE)),
        2 => format!("event {} seen=judge because=first", deed(rng)),
        _ => format!("event {} seen=judge as=deed{number}", deed(rng)),
    }
}

fn played(lines: &[String]) -> World {
    let content = Content::new().toml("world.toml", WORLD);
    let (mut world, mut console) = (World::new(&content, 1).unwrap(), Console::new());
    for line in lines {
        console.run(&mut world, line).unwrap_or_else(|error| panic!("`{line}`: {error}"));
    }
    world
}

#[test]
fn disproof_leaves_opinions_and_feelings_as_if_the_lie_had_never_been_heard() {
    let mut moved = 0;
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let mut lines = ties(rng);
        lines.push(format!("event {} seen=judge as=first", deed(rng)));
        lines.extend((0..12).map(|number| seen(rng, number)));
        let (position, lie) = (rng.usize(7..=lines.len()), deed(rng));
        let with = |listener| {
            let mut lines = lines.clone();
            lines.insert(position, format!("lie liar {listener} {lie} as=smear"));
            played(&lines)
        };
        let (mut duped, spared) = (with("judge"), with("victim"));
        let judge = duped.entity("judge").unwrap();
        let others = PEOPLE.map(|id| duped.entity(id).unwrap());
        let bystanders = others.iter().zip(PEOPLE).filter(|(_, id)| !lie.contains(&format!("actor={id}")));
        moved +=
            bystanders.filter(|(other, _)| duped.opinion(judge, **other) != spared.opinion(judge, **other)).count();
        duped.disprove(duped.news("smear").unwrap(), &[judge], None).unwrap();
        for other in others {
            let explained = duped.explain(judge, other).unwrap();
            assert!((explained.reasons.iter().map(|reason| reason.amount).sum::<f32>() - explained.value).abs() < 1e-5);
            assert_eq!(Ok(explained.value), spared.opinion(judge, other), "seed {seed}");
            for dimension in ["anger", "joy", "fear", "sorrow", "disgust", "love"] {
                let [one, other] = [&duped, &spared].map(|world| world.felt(judge, dimension, other).unwrap());
                assert!(
                    (one - other).abs() < 1e-4,
                    "seed {seed}: {dimension} is {one}, not {other}, with {lie} at {position} of {lines:?}"
                );
            }
        }
    }
    assert!(moved > 30, "only {moved} opinions of others rested on a lie");
}

#[test]
fn a_view_is_the_same_whatever_is_so_beyond_its_knowledge() {
    let worlds = [
        [
            "event kill actor=a target=b unaware=a,b as=crime",
            "event steal actor=c target=d unaware=c,d as=tale",
            "event kill actor=liar target=victim as=secret",
            "retire victim because=secret",
            "relate a hates judge",
            "feel b anger judge 0.9",
            "set c.coin 5",
            "relate liar member gang known=liar",
            "learn d crime",
        ],
        [
            "event kill actor=c target=b unaware=c,b as=crime",
            "lie liar victim steal actor=c target=d as=tale",
            "event help actor=liar target=victim as=secret",
            "relate liar member guild known=liar",
            "relate a loves judge",
            "nudge b judge 0.5",
            "learn a tale",
            "learn c secret",
            "set d.coin 1",
        ],
    ];
    for seed in 0..25 {
        let rng = &mut Rng::with_seed(seed);
        let mut shared = ties(rng);
        shared.push(format!("event {} seen=judge as=first", deed(rng)));
        shared.extend((0..8).map(|number| seen(rng, number)));
        let culprit = any(rng, &["a", "c", "?"]);
        shared.extend([format!("learn judge crime actor={culprit}"), "learn judge tale".to_owned()]);
        shared.push(format!("event {} seen=judge because=crime", deed(rng)));

        let mut reads: Vec<String> =
            ["journal", "thoughts", "mood", "quests", "brief"].map(|verb| format!("{verb} judge")).into();
        for who in ["a", "b", "c", "d", "victim"] {
            reads.extend([
                format!("opinion judge {who}"),
                format!("ask judge about {who}"),
                format!("ask judge whereabouts {who}"),
                format!("choose judge visit({who})"),
                format!("as judge value care(me, {who}) + retired({who}) + thinks_knows(me, {who}, crime) + knows({who}, tale)"),
                format!("as judge value opinion({who}, me) + {who}.coin + reputation({who}, guild)"),
            ]);
        }
        for (question, news) in ["about", "who", "why-did", "whether"]
            .iter()
            .flat_map(|question| ["crime", "tale", "secret"].map(|news| (question, news)))
        {
            reads.extend([
                format!("ask judge {question} {news}"),
                format!("as judge value age({news}) + led_to({news}, first)"),
            ]);
        }
        let [one, other] = worlds.map(|hidden| {
            let mut world = played(&[hidden.map(str::to_owned).to_vec(), shared.clone()].concat());
            let read = |line: &String| Console::new().run(&mut world, line).unwrap().unwrap().text().to_owned();
            reads.iter().map(read).collect::<Vec<_>>()
        });
        for ((one, other), line) in one.iter().zip(other).zip(&reads) {
            assert_eq!(*one, other, "seed {seed}, `{line}`");
        }
    }
}

#[test]
fn rumours_drift_in_every_way_and_a_drifted_version_is_disproved_alone() {
    let mut text = "world.edition = 2\ngossip = { drift = 0.5, lose_interest = 0.02 }\ngroup.town = {}\nevent.steal.grows_into = \"kill\"\n".to_owned();
    for number in 0..40 {
        text += &format!(
            "character.p{number}.relations = [\"friend p{}\", \"member town\", \"hates foe\"]\n",
            (number + 1) % 40
        );
    }
    text += "character.foe = {}\ncharacter.thief = {}\ncharacter.mark = {}\n";
    let mut world = World::new(&Content::new().toml("world.toml", &text), 3).unwrap();
    for line in [
        "event steal actor=thief target=mark seen=p0,p20 scale=2 as=theft",
        "event steal actor=mark target=thief seen=p0 scale=2 pinned=true as=pinned",
        "wait 10d",
    ] {
        Console::new().run(&mut world, line).unwrap();
    }
    assert!(world.spread(world.news("pinned").unwrap()).unwrap().iter().all(|held| held.news.version() == Some(0)));
    let theft = world.news("theft").unwrap();
    let spread = world.spread(theft).unwrap();
    for drift in [Drift::Grew, Drift::Blurred, Drift::Blamed, Drift::Worsened] {
        let held = spread.iter().find(|held| held.drift == Some(drift)).unwrap_or_else(|| panic!("none {drift:?}"));
        assert!(held.via.contains(&held.changed_by.unwrap()));
        assert!(match drift {
            Drift::Grew => held.scale > 2.0,
            Drift::Blurred => held.roles.iter().any(|(_, filler)| filler.is_none()),
            Drift::Blamed => held.roles[0].1 == world.entity_by_id("foe"),
            _ => held.kind == "kill",
        });
    }
    let drifted = spread.iter().find(|held| held.believed && held.kind == "kill").unwrap();
    let witness = world.entity("p0").unwrap();
    world.disprove(drifted.news, &[drifted.holder, witness], None).unwrap();
    assert_eq!((world.knows(drifted.holder, drifted.news), world.knows(witness, theft)), (Ok(false), Ok(true)));
    // Nobody lied.
    assert!(!world.holds(&world.compile("knows(?anyone, deceive())").unwrap(), None, None).unwrap());
}
