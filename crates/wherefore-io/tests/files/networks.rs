use wherefore::{EntityDefinition, RelationDefinition, Value, World};
use wherefore_io::{Error, Imported, export, import};

use crate::village::{empty, perform, village};

fn bring(world: &mut World, table: &str, kind: Option<&str>) -> Result<Imported, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ties.csv");
    std::fs::write(&path, table).unwrap();
    import(world, path, kind)
}

fn opinion(world: &World, holder: &str, target: &str) -> f32 {
    world.opinion(world.entity(holder).unwrap(), world.entity(target).unwrap()).unwrap()
}

/// All that an export keeps, as sorted lines.
pub fn outline(world: &World) -> Vec<String> {
    let id = |entity| world.profile(entity).unwrap().id;
    let mut lines = Vec::new();
    for entity in world.entities() {
        let (it, attributes) = (world.profile(entity).unwrap(), Vec::from_iter(world.attributes(entity).unwrap()));
        lines.push(format!("{:?}", (it.id, it.name, it.sort, it.pronouns, it.place.map(id), it.retired, attributes)));
        for tie in world.relations_of(entity).unwrap() {
            let flags = (tie.reverse, tie.full, tie.valid, tie.secret, tie.pinned);
            let facts = (tie.strength, tie.polarity, tie.origin, tie.regularity, tie.attributes);
            lines.push(format!("{:?}", (it.id, tie.kind, id(tie.target), flags, facts)));
        }
    }
    lines.sort();
    lines
}

#[test]
fn a_list_of_pairs_makes_friends_who_care_about_a_killing() {
    let mut world = empty();
    let imported = bring(&mut world, "Source,Target,Weight\nann,bob,1\nbob,cy,900\ncy,dee,-450", None).unwrap();
    assert_eq!((imported.entities, imported.relations), (4, 3));
    assert!(imported.assumptions.iter().any(|sentence| sentence.contains("(2) became `friend`")), "{imported:?}");
    assert_eq!([opinion(&world, "bob", "cy"), opinion(&world, "cy", "bob")], [0.6, 0.6]);
    assert_eq!([opinion(&world, "cy", "dee"), opinion(&world, "dee", "cy")], [-0.35, -0.35]);
    perform(&mut world, "add character stranger\nevent kill actor=dee target=bob seen=ann,stranger");
    assert!(opinion(&world, "ann", "dee") < opinion(&world, "stranger", "dee").min(0.0));
}

#[test]
fn ratings_are_each_raters_own() {
    let mut world = empty();
    assert_eq!(bring(&mut world, "ann,bob,10\nbob,ann,-5\nann,cy,10", None).unwrap().relations, 3);
    let pairs = [("ann", "bob"), ("bob", "ann"), ("ann", "cy"), ("cy", "ann")];
    assert_eq!(pairs.map(|(holder, target)| opinion(&world, holder, target)), [0.5, -0.2, 0.5, 0.0]);
}

#[test]
fn a_negative_tie_is_dislike_whatever_the_kind_and_whatever_was_there() {
    for kind in ["loves", "hates", "friend", "social", "sibling", "parent"] {
        let mut world = empty();
        bring(&mut world, "Source,Target,Type\nann,bob,Undirected", Some(kind)).unwrap();
        bring(&mut world, "Source,Target,Type,Weight\nANN,bob,Undirected,-1", Some(kind)).unwrap();
        assert_eq!(world.entities().len(), 2);
        assert!(opinion(&world, "ann", "bob") < 0.0, "{kind}");
        assert!(opinion(&world, "bob", "ann") < 0.0 || kind == "parent", "{kind}");
    }
}

#[test]
fn cells_become_numbers_and_flags_only_where_nothing_is_lost() {
    let mut world = empty();
    bring(&mut world, "Id,Age,Code,Asleep,Serial\nann,3.50,007,TRUE,12345678901234567891", None).unwrap();
    let values: Vec<_> = world.attributes(world.entity("ann").unwrap()).unwrap().map(|(_, value)| value).collect();
    assert_eq!(values, [&Value::from(3.5), &true.into(), &"007".into(), &"12345678901234567891".into()]);
    bring(&mut world, "Source,Target,Regularity\nann,bob,weekly", None).unwrap();
    assert_eq!(world.relations_of(world.entity("ann").unwrap()).unwrap()[0].regularity, 1.0 / 7.0);
}

#[test]
fn yes_and_no_are_flags_only_in_a_column_of_nothing_else() {
    let mut world = empty();
    bring(&mut world, "Id,Armed,Country\nann,No,NO\nbob,yes,SE", None).unwrap();
    let values: Vec<_> = world.attributes(world.entity("ann").unwrap()).unwrap().map(|(_, value)| value).collect();
    assert_eq!(values, [&Value::from(false), &"NO".into()]);
}

#[test]
fn likely_slips_in_a_sheet_are_pointed_out() {
    let mut world = empty();
    bring(&mut world, "Id,Name\nann,Anna Lee", None).unwrap();
    let notes = bring(&mut world, "Id,Gold\nAnna Lee,5\nbob,#DIV/0!", None).unwrap().assumptions.join(" ");
    assert!(notes.contains("To mean that one, write its id") && notes.contains("on line 3 is not a plain"), "{notes}");
}

#[test]
fn a_refused_import_names_the_line_and_changes_nothing() {
    let mut world = village();
    for (table, kind, expected) in [
        ("Source,Target,Kind\nann,bob,likes\nbob,cy,freind", None, "ties.csv:3: unknown relation"),
        ("Source,Target,Regularity\nann,bob,1\nbob,cy,sometimes", None, "ties.csv:3: regularity"),
        ("Id,Sort\nann,group\nmara,place", None, "ties.csv:3: the sort of `mara`"),
        ("Source,Target\nann,bob", Some("freind"), "did you mean `friend`"),
    ] {
        let message = bring(&mut world, table, kind).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
        assert_eq!(world.hash(), village().hash());
    }
}

#[test]
fn an_export_comes_back_as_the_same_network() {
    let mut world = village();
    let mara = world.entity("mara").unwrap();
    for id in ["=1+1", "<b>", "'@x", "Zoë, \"the 2nd\"", "007", "# 1"] {
        let odd = world.add(&EntityDefinition::character(id).name(id).attribute("motto", id)).unwrap();
        world.relate(&RelationDefinition::new(odd, "friend", mara).origin(id).regularity(0.3).pinned(true)).unwrap();
    }
    perform(
        &mut world,
        "relate mara spouse cook\nrelate mara spouse brute\nrelate brute spouse mara polarity=-0.2
         relate tom parent cook weight=3\nrelate mara hates brute\nrelate brute loves mara\nretire tom",
    );
    let folder = tempfile::tempdir().unwrap();
    for path in ["out.csv", "out.TSV", "out.graphml"].map(|name| folder.path().join(name)) {
        let (exported, mut copy) = (export(&world, &path).unwrap(), empty());
        let imported = import(&mut copy, &path, None).unwrap();
        assert_eq!((imported.entities, imported.relations), (exported.entities, exported.relations));
        assert_eq!(outline(&copy), outline(&world), "{path:?}");
    }
    assert!(export(&world, folder.path().join("out.xlsx")).unwrap_err().to_string().contains("must end in"));
}
