use std::collections::HashSet;

use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use wherefore::{Sort, Value};

use super::{content, parse_network};
use crate::network::{Attributes, Datum, Network, Node, Reading, Tie, export, fold, read_networks, write_network};

#[rustfmt::skip]
const AWKWARD: &[&str] = &[
    "=1+1", "+x", "-", "-5", "'-5", "@a", "'", "'=x", "<b>", "&amp;", "\"", "“", "”", ",", ";", "|", "\t", "\n", " ",
    "#", "%", "\\", "]]>", "0,5", "a", "Zoë", "太郎", "source", "target", "weight", "name", "id", "attribute:",
    "sep=", "Directed", "true", "no", "NA", "1,234", "007",
];

fn text() -> impl Strategy<Value = String> {
    vec(select(AWKWARD), 1..4)
        .prop_map(|parts| parts.concat().trim().to_owned())
        .prop_filter("empty", |text| !text.is_empty())
}

/// For the columns in which `NA` is a blank.
fn word() -> impl Strategy<Value = String> {
    text().prop_filter("blank", |text| text != "NA")
}

fn attributes() -> impl Strategy<Value = Attributes> {
    let value = prop_oneof![
        text().prop_map(|text| Value::from(text.as_str())),
        select(&[0.0, -2.0, 1.234, 1e21][..]).prop_map(Value::from),
        any::<bool>().prop_map(Value::from),
    ];
    let key = prop_oneof![text().prop_map(|key| fold(&key)), Just("common".to_owned())];
    btree_map(key, value.prop_map(|value| Datum::of(&value)), 0..3)
}

prop_compose! {
    fn node()(
        id in text(),
        name in option::of(text()),
        sort in option::of(select(&[Sort::Character, Sort::Group, Sort::Object, Sort::Place][..])),
        pronouns in option::of(select(&["she", "they"][..])),
        class in option::of(word()),
        attributes in attributes(),
    ) -> Node {
        Node { id, name, sort, pronouns: pronouns.map(String::from), class, attributes, ..Node::default() }
    }
}

prop_compose! {
    fn tie()(
        (kind, origin, regularity) in (option::of(word()), option::of(text()), option::of(word())),
        (strength, polarity) in (option::of(0.0f32..=1.0), option::of(-1.0f32..=1.0)),
        (directed, negative, pinned, valid) in any::<(bool, bool, bool, bool)>(),
        known in vec(word(), 0..3),
        attributes in attributes(),
    ) -> Tie {
        let negative = negative || polarity.is_some_and(|polarity| polarity < 0.0);
        let (kind, directed) = (kind.as_deref().map(fold), Some(directed));
        let tie = Tie { kind, directed, strength, polarity, negative, ..Tie::new("", "") };
        Tie { origin, regularity, pinned, valid, known, attributes, ..tie }
    }
}

prop_compose! {
    fn network()(mut nodes in vec(node(), 1..6), ties in vec((tie(), any::<[Index; 2]>()), 0..6)) -> Network {
        let (mut ids, mut identities) = (HashSet::new(), HashSet::new());
        nodes.retain(|node| ids.insert(fold(&node.id)));
        let ties = ties.into_iter().map(|(tie, [source, target])| {
            Tie { source: source.get(&nodes).id.clone(), target: target.get(&nodes).id.clone(), ..tie }
        });
        let ties = ties.filter(|tie| tie.source != tie.target && identities.insert(tie.identity())).collect();
        content(Network { nodes, ties, ..Network::default() })
    }
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_export_comes_back_unchanged(network in network()) {
        for extension in ["csv", "tsv", "graphml"] {
            let bytes = export::render(extension, &network).unwrap();
            let read = parse_network(&bytes).map(content).map_err(|error| error.to_string());
            prop_assert_eq!(read.as_ref(), Ok(&network), "{}", String::from_utf8_lossy(&bytes));
        }
    }

    #[test]
    fn no_exported_cell_is_a_formula(network in network()) {
        let bytes = export::render("csv", &network).unwrap();
        for record in csv::ReaderBuilder::new().has_headers(false).from_reader(&bytes[..]).records() {
            for cell in &record.unwrap() {
                let is_number = cell.starts_with('-') && cell.parse::<f64>().is_ok();
                prop_assert!(is_number || !cell.starts_with(['=', '+', '-', '@', '\t', '\r']), "{}", cell);
            }
        }
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in vec(any::<u8>(), 0..200), parts in vec(select(AWKWARD), 0..40)) {
        let _ = parse_network(&bytes);
        let _ = parse_network(parts.concat().as_bytes());
    }

    #[test]
    fn damaged_exports_never_panic(
        network in network(),
        damage in vec((any::<Index>(), select(AWKWARD), 0..9usize), 1..4),
    ) {
        for extension in ["csv", "graphml"] {
            let mut bytes = export::render(extension, &network).unwrap();
            for (place, part, length) in &damage {
                let start = place.index(bytes.len());
                bytes.splice(start..bytes.len().min(start + length), part.bytes());
            }
            let _ = parse_network(&bytes);
        }
    }
}

#[test]
fn the_extension_chooses_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let network = Network { ties: vec![Tie::new("=1+1", "<b>\"&\\")], ..Network::default() };
    for (file, expected) in [
        ("out.CSV", r#"'=1+1,"<b>""&\""#),
        ("out.graphml", r#"source="=1+1" target="&lt;b&gt;&quot;&amp;\""#),
        ("out.dot", r#""<b>\"&\\" [label="<b>\"&amp;\\""#),
    ] {
        let path = folder.path().join(file);
        write_network(&path, &network).unwrap();
        assert!(std::fs::read_to_string(&path).unwrap().contains(expected), "{file}");
    }
    assert!(
        read_networks(&folder.path().join("out.dot"), &Reading::default())
            .unwrap_err()
            .to_string()
            .contains("out.dot: this looks like DOT")
    );
    assert!(write_network(&folder.path().join("out.xlsx"), &network).unwrap_err().to_string().contains("must end in"));
}

#[test]
fn what_no_file_can_hold_is_refused() {
    for tie in [Tie::new("a", "b\0"), Tie::new("a", " "), Tie { strength: Some(f32::NAN), ..Tie::new("a", "b") }] {
        assert!(export::render("csv", &Network { ties: vec![tie], ..Network::default() }).is_err());
    }
}
