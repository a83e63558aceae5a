//! A file's own words for relations, and its own names for people.

use wherefore::{Content, World};

use crate::formats::{bring, read, refusal, ties, world};

const FAMILY: &str =
    "Source,Target,Relationship\nAnn,Bo,Sister\nBo,Cy,Sworn foe\nCy,Ann,Co-worker\nDi,Ann,Son\nDi,Cy,sister\n";

#[test]
fn all_unknown_words_are_listed_with_a_map_that_works() {
    let message = refusal(FAMILY, "");
    assert!(
        message.contains(":2: unknown relations")
            && message.contains("`sister` (2), `sworn foe` (1), `co-worker` (1), `son` (1)"),
        "{message}"
    );
    let offered = message.split('"').nth(1).unwrap();
    let expected = "Ann coworker Cy 1; Ann parent Di 1; Ann sibling Bo 1; Bo sworn_foe Cy 1; Cy sibling Di 1";
    let (ties, said) = read(FAMILY, &format!("map={offered}"));
    assert_eq!(ties, expected);
    assert!(said.contains("for this run alone: `sworn_foe`"), "{said}");
}

#[test]
fn words_can_be_declared_below_a_kind_or_left_out() {
    let mut world = world();
    bring(&mut world, &[FAMILY], "map=Sworn Foe:new hostile, *:none").unwrap();
    assert_eq!(ties(&world), "Bo sworn_foe Cy 1");
    assert!(world.holds(&world.compile("hostile(Bo, Cy) and opinion(Bo, Cy) < 0").unwrap(), None, None).unwrap());
    assert!(refusal(FAMILY, "map=*:freind").contains("did you mean `friend`"));
}

#[test]
fn a_label_is_the_kind_or_the_import_says_that_it_is_not() {
    let file = "Source,Target,Type,Label\nAnn,Bo,Directed,hates\nBo,Cy,Directed,enemy\n";
    let (ties, said) = read(file, "");
    assert_eq!(ties, "Ann hates Bo 1; Bo likes Cy 1");
    assert!(said.contains("not kinds of relation") && said.contains("map=\"enemy:hostile\""), "{said}");
    assert_eq!(read(file, "map=enemy:hostile").0, "Ann hates Bo 1; Bo hostile Cy 1");
}

#[test]
fn ties_may_call_the_cast_by_name_unless_two_share_it() {
    let (cast, by_name) = ("name,id,at\nAnn Lee,0,Bo\nBo,1,\nGuard,2,\nGuard,3,\n", "source,target\nann lee,1\n");
    let mut world = world();
    assert_eq!(bring(&mut world, &[by_name, cast], "").unwrap().entities, 4);
    assert_eq!(ties(&world), "Ann Lee friend Bo 1");
    let message = bring(&mut world, &["source,target\nBo,0\nBo,Guard\n"], "").unwrap_err();
    assert!(message.contains(":3: `Guard` is the name of both `2` and `3`"), "{message}");
}

#[test]
fn numbered_nodes_of_two_files_stay_apart_and_one_file_twice_adds_nobody() {
    let file = |names: [&str; 2]| {
        let nodes = [0, 1].map(|number| format!("<node id='n{number}'><data key='k'>{}</data></node>", names[number]));
        format!(
            "<graphml><key id='k' attr.name='name'/><graph>{}<edge source='n0' target='n1'/></graph></graphml>",
            nodes.concat()
        )
    };
    for (edition, expected) in [(1, ["n0", "n1", "Cy", "Cy 2"]), (2, ["Ann", "Bo", "Cy", "Cy 2"])] {
        let mut world = World::new(&Content::new().edition(edition), 0).unwrap();
        for names in [["Ann", "Bo"], ["Cy", "Cy"], ["Bo", "Ann"], ["Cy", "Cy"]] {
            bring(&mut world, &[file(names)], "").unwrap();
        }
        assert_eq!(world.entities().map(|entity| world.profile(entity).unwrap().id).collect::<Vec<_>>(), expected);
    }
}
