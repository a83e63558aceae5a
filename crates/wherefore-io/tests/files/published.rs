//! Published networks, which are not ours to ship. `WHEREFORE_DATA` names the folder that holds `networks/`.

use std::path::Path;

use wherefore_io::{export, import};

use crate::networks::outline;
use crate::village::empty;

#[test]
#[ignore = "needs the reference data"]
fn published_networks_give_their_published_counts_and_survive_export() {
    let data = std::env::var_os("WHEREFORE_DATA").expect("WHEREFORE_DATA names the reference data");
    let folder = tempfile::tempdir().unwrap();
    // An undirected enmity is a dislike on each side.
    for (file, entities, relations, dislikes) in [
        ("got-edges.csv", 107, 352, 0),
        ("got-nodes.csv", 107, 0, 0),
        ("got-network.graphml", 107, 352, 0),
        ("asoiaf-all-edges.csv", 796, 2_823, 0),
        ("quaker-edges.csv", 96, 162, 0),
        ("quaker-nodes.csv", 96, 0, 0),
        ("les-miserables.gexf", 77, 254, 0),
        ("gahuku-gama-signed.csv", 16, 58, 2 * 29),
        ("out.ucidata-gama", 16, 58, 2 * 29),
        ("soc-sign-bitcoinalpha.csv", 3_783, 24_186, 1_536),
    ] {
        let (mut world, mut copy) = (empty(), empty());
        let imported = import(&mut world, Path::new(&data).join("networks").join(file), None).unwrap();
        let held = world.entities().flat_map(|holder| world.relations_of(holder).unwrap());
        let negative = held.filter(|held| world.opinion(held.holder, held.target).unwrap() < 0.0).count();
        assert_eq!((imported.entities, imported.relations, negative), (entities, relations, dislikes), "{file}");
        assert_eq!(world.entities().len(), entities, "{file}");

        export(&world, folder.path().join("out.csv")).unwrap();
        import(&mut copy, folder.path().join("out.csv"), None).unwrap();
        assert!(outline(&copy) == outline(&world), "{file}");
    }
}
