//! Places the nodes of a graph. It needs no world, so it runs on the connection's thread and costs the game nothing.

use std::collections::BTreeSet;

use fjadra::{Collide, Link, ManyBody, Node, PositionX, PositionY, SimulationBuilder};
use serde::Deserialize;
use serde_json::json;

use crate::reply::{Refusal, Reply};
use crate::views::network::MOST_NODES;

/// In the page's pixels at full size, as are all lengths here.
const LINK_LENGTH: f64 = 130.0;
const ROW: f64 = 70.0;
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
    let tied: Vec<usize> =
        BTreeSet::from_iter(graph.links.iter().flat_map(|&(from, to)| [from, to])).into_iter().collect();
    let mut positions = vec![None; count];
    for (node, position) in tied.iter().zip(settle(graph, &tied)) {
        positions[*node] = Some(position);
    }
    // Forces would fling those with no ties far out and shrink the rest, so they stand in columns to one side.
    let edge = |axis: usize, pick: fn(f64, f64) -> f64| positions.iter().flatten().map(|at| at[axis]).fold(0.0, pick);
    let (right, top, bottom) = (edge(0, f64::max), edge(1, f64::min), edge(1, f64::max));
    let rows = ((bottom - top) / ROW).max((count as f64 - tied.len() as f64).sqrt()).floor() + 1.0;
    for (position, index) in positions.iter_mut().filter(|position| position.is_none()).zip(0_u32..) {
        let index = f64::from(index);
        *position = Some([right + LINK_LENGTH * (1.0 + (index / rows).floor()), top + ROW * (index % rows)]);
    }
    Ok(json!({ "positions": positions.into_iter().flatten().map(|at| at.map(f64::round)).collect::<Vec<_>>() }))
}

/// The positions of the `tied` nodes, which are in order.
fn settle(graph: &Graph, tied: &[usize]) -> Vec<[f64; 2]> {
    if tied.is_empty() {
        return Vec::new();
    }
    let mostly_placed = tied.iter().filter(|node| graph.nodes[**node].is_some()).count() * 4 >= tied.len() * 3;
    let nodes = tied.iter().zip(0_u32..).map(|(node, index)| match graph.nodes[*node] {
        // The nudge parts nodes that coincide.
        Some([x, y]) if mostly_placed => Node::default().position(x + f64::from(index) * 1e-3, y),
        _ => Node::default(),
    });
    let rank = |node| tied.partition_point(|other| *other < node);
    let mut simulation = SimulationBuilder::new()
        .with_alpha(if mostly_placed { 0.15 } else { 1.0 })
        .build(nodes)
        .add_force(
            "links",
            Link::new(graph.links.iter().map(|&(from, to)| (rank(from), rank(to)))).distance(LINK_LENGTH),
        )
        .add_force("repulsion", ManyBody::new().strength(-700.0))
        .add_force("room", Collide::new().radius(|_| 42.0))
        // The stronger pull on y makes the drawing wide, as the window is.
        .add_force("x", PositionX::new().strength(0.04))
        .add_force("y", PositionY::new().strength(0.13));
    simulation.step();
    simulation.positions().collect()
}
