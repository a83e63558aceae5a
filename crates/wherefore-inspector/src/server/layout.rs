//! Places the nodes of a graph. It needs no world, so it runs on the connection's thread and costs the game nothing.

use fjadra::{Collide, Link, ManyBody, Node, PositionX, PositionY, SimulationBuilder};
use serde::Deserialize;
use serde_json::json;

use crate::query::{Refusal, Reply};
use crate::views::network::MOST_NODES;

/// In the page's pixels at full size, as are all lengths here.
const LINK_LENGTH: f64 = 130.0;
const FARTHEST: f64 = 1e5;

#[derive(Deserialize)]
pub(super) struct Graph {
    /// Where each node was last drawn, if it was, so that a small change moves little.
    nodes: Vec<Option<[f64; 2]>>,
    /// Pairs of positions in `nodes`.
    links: Vec<(usize, usize)>,
}

pub(super) fn arrange(graph: &Graph) -> Reply {
    let count = graph.nodes.len();
    let bad_link = graph.links.iter().any(|&(from, to)| from >= count || to >= count || from == to);
    let far_out = graph.nodes.iter().flatten().flatten().any(|coordinate| coordinate.abs() > FARTHEST);
    if count > MOST_NODES || bad_link || far_out {
        return Err(Refusal(format!(
            "a graph has at most {MOST_NODES} nodes, near the origin, with links between them"
        )));
    }
    let placed = graph.nodes.iter().flatten().count();
    let settled = placed * 4 >= count * 3;
    let nodes = graph.nodes.iter().zip(0_u32..).map(|(position, index)| match position {
        // The nudge parts nodes that coincide, which the quadtree cannot split.
        Some([x, y]) if settled => Node::default().position(x + f64::from(index) * 1e-3, *y),
        _ => Node::default(),
    });
    let mut simulation = SimulationBuilder::new()
        .with_alpha(if settled { 0.15 } else { 1.0 })
        .build(nodes)
        .add_force("links", Link::new(graph.links.iter().copied()).distance(LINK_LENGTH))
        .add_force("repulsion", ManyBody::new().strength(-700.0))
        .add_force("room", Collide::new().radius(|_| 42.0))
        // The stronger pull on y makes the drawing wide, as the window is.
        .add_force("x", PositionX::new().strength(0.05))
        .add_force("y", PositionY::new().strength(0.13));
    if count > 1 {
        simulation.step();
    }
    Ok(json!({ "positions": simulation.positions().map(|position| position.map(f64::round)).collect::<Vec<_>>() }))
}
