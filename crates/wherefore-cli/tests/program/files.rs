//! Content and scenes as people save them, and outside data.

use std::path::PathBuf;

use crate::{replies, wherefore_in};

const CONTENT: &str = "[character.zoë]\nname = \"Zoë\" # café\n\n[Character.Bo]\nRelations = [\"friend ZOË\"]\n";
const SCENE: &str = "nudge bo zoë 0.25 because=\"she sings\"\n\nopinion Bo zoë\nhash\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn content_and_scenes_read_alike_however_they_were_saved() {
    let savings: [fn(&str) -> Vec<u8>; 8] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
        |text| text.chars().map(|letter| letter as u8).collect(),
        |text| {
            text.split('"')
                .enumerate()
                .map(|(part, text)| if part % 2 == 1 { format!("“{text}”") } else { text.to_owned() })
                .collect::<String>()
                .into()
        },
        |text| text.replace("bo zoë", "bo zoe\u{308}").into(),
    ];
    let run = |save: fn(&str) -> Vec<u8>| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("world.toml"), save(CONTENT)).unwrap();
        let ran = wherefore_in(folder.path(), &["run", ".", "-", "--json"], save(SCENE));
        assert_eq!(ran.status, 0, "{}", ran.errors);
        ran.output
    };
    let clean = run(|text| text.into());
    assert!(clean.contains("Bo is friends with Zoë"));
    savings.into_iter().for_each(|save| assert_eq!(run(save), clean));
}

fn data(file: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("WHEREFORE_DATA").expect("WHEREFORE_DATA names the folder of outside data"))
        .join(file)
}

#[test]
#[ignore = "needs the outside data in WHEREFORE_DATA"]
fn in_a_real_network_those_tied_to_a_victim_turn_against_the_killer() {
    let start = format!("import \"{}\"\n", data("networks/got-edges.csv").display());
    let killing = "event kill actor=Walder target=Arya seen=Catelyn as=deed\nwait 7d\n";
    let mourners = "friend(?who, Arya) and knows(?who, deed) and not social(?who, Walder) and ?who != Walder";
    let found = replies(
        "empty",
        &format!(
            "{start}{killing}find {mourners}\nfind {mourners} and opinion(?who, Walder) < -0.03\nask Jon about Walder"
        ),
    );
    assert_eq!((found[0]["entities"].as_u64(), found[0]["relations"].as_u64()), (Some(107), Some(352)));
    assert!(found[3]["rows"].as_array().unwrap().len() > 10);
    assert_eq!(found[3]["rows"], found[4]["rows"]);
    assert!(found[5]["text"].as_str().unwrap().contains("killed Arya"), "{}", found[5]["text"]);
}

#[test]
#[ignore = "needs the outside data in WHEREFORE_DATA"]
fn a_face_has_the_52_shapes_and_moves_the_action_units_of_each_emotion() {
    let rows = |file| {
        std::fs::read_to_string(data(file))
            .unwrap()
            .lines()
            .skip(1)
            .map(|row| row.split('\t').map(str::to_owned).collect::<Vec<_>>())
            .collect::<Vec<_>>()
    };
    let standard = include_str!("../../../wherefore/standard.toml").split_once("[action_unit]").unwrap().1;
    for row in rows("emfacs.tsv").iter().filter(|row| row[0] != "contempt") {
        let emotion = row[0].replace("happiness", "joy").replace("sadness", "sorrow");
        let face = replies("empty", &format!("add character a\nfeel a {emotion} a 1\nface a")).remove(2);
        let shapes = face["blendshapes"].as_object().unwrap();
        assert!(shapes.keys().eq(rows("arkit-52.tsv").iter().map(|row| &row[0])));
        let units: Vec<&str> = row[1].split('+').map(|unit| unit.trim_end_matches('B')).collect();
        let mapped: String = standard.lines().filter(|line| units.contains(&line.split(' ').next().unwrap())).collect();
        for (shape, weight) in shapes {
            assert_eq!(weight.as_f64().unwrap() > 0.0, mapped.contains(&format!(" {shape} ")), "{emotion}: {shape}");
        }
    }
}

#[test]
fn the_sample_tables_can_stay_the_source_of_a_cast() {
    let folder = tempfile::tempdir().unwrap();
    let (at, tables) = (
        |name: &str| folder.path().join(name),
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/tables"),
    );
    let [cast, ties] = ["cast.csv", "ties.csv"].map(|name| std::fs::read_to_string(tables.join(name)).unwrap());
    let convert = |ties: &str, out: &str| {
        std::fs::write(at("ties.csv"), ties).unwrap();
        let map = "mother:parent, sister:sibling, rival:new hostile";
        crate::wherefore_in(
            folder.path(),
            &["convert", "cast.csv", "ties.csv", "--world", ".", "--out", out, "--map", map],
            "",
        )
    };
    std::fs::write(at("cast.csv"), cast).unwrap();
    std::fs::write(at("world.toml"), "world.edition = 2").unwrap();
    assert_eq!(convert(&ties, "cast.toml").status, 0);
    let first = std::fs::read_to_string(at("cast.toml")).unwrap();

    // The rest of the world now leans on what was written.
    let world = "world = { edition = 2, start = [\"relate perrin rival corvin\"] }";
    std::fs::write(at("world.toml"), world).unwrap();
    let stronger = |text: &str| text.replace("0.8", "0.9");
    assert_eq!(convert(&stronger(&ties), "cast.toml").status, 0);
    assert_eq!(std::fs::read_to_string(at("cast.toml")).unwrap(), stronger(&first));
    crate::replies_in(
        folder.path(),
        ".",
        "expect rival(corvin, ysolde) and parent(ysolde, tamsin) and ysolde.coin == 1250.5 and perrin.armed",
    );

    assert!(convert(&ties, "world.toml").errors.contains("not written by `convert`"));
    assert!(convert(&ties.replace("Fears", "Dreads"), "cast.toml").errors.contains("ties.csv:6: unknown relation"));
    assert_eq!(
        ["world.toml", "cast.toml"].map(|name| std::fs::read_to_string(at(name)).unwrap()),
        [world.to_owned(), stronger(&first)]
    );
}
