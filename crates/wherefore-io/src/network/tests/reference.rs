//! Published networks, which are not ours to ship. `WHEREFORE_DATA` names the folder that holds `networks/`.

use std::path::Path;

use super::content;
use crate::network::{export, parse_network, read_network};

#[test]
#[ignore = "needs the reference data"]
fn published_networks_give_their_published_counts_and_survive_export() {
    let folder = std::env::var_os("WHEREFORE_DATA").expect("WHEREFORE_DATA names the reference data");
    for (file, entities, relations, negative) in [
        ("got-edges.csv", 107, 352, 0),
        ("got-nodes.csv", 107, 0, 0),
        ("got-network.graphml", 107, 352, 0),
        ("asoiaf-all-edges.csv", 796, 2_823, 0),
        ("quaker-edges.csv", 96, 162, 0),
        ("quaker-nodes.csv", 96, 0, 0),
        ("les-miserables.gexf", 77, 254, 0),
        ("gahuku-gama-signed.csv", 16, 58, 29),
        ("out.ucidata-gama", 16, 58, 29),
        ("soc-sign-bitcoinalpha.csv", 3_783, 24_186, 1_536),
    ] {
        let network = content(read_network(&Path::new(&folder).join("networks").join(file)).unwrap());
        let found =
            (network.entity_count(), network.relation_count(), network.ties.iter().filter(|tie| tie.negative).count());
        assert_eq!(found, (entities, relations, negative), "{file}");
        let exported = export::render("csv", &network).unwrap();
        assert!(content(parse_network(&exported).unwrap()) == network, "{file}");
    }
}
