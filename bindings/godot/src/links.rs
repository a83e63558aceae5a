//! Which nodes stand for which characters. They are kept by id, since a load renumbers the entities.

use std::collections::BTreeMap;

use godot::prelude::*;

#[derive(Default)]
pub(crate) struct Links {
    /// In the order in which they came.
    nodes: BTreeMap<String, Vec<InstanceId>>,
    ids: BTreeMap<InstanceId, String>,
    /// Those that have yet to hear what their character wants.
    newcomers: Vec<InstanceId>,
}

fn in_tree(node: InstanceId) -> Option<Gd<Node>> {
    Gd::<Node>::try_from_instance_id(node).ok().filter(|node| node.is_inside_tree())
}

impl Links {
    pub(crate) fn add(&mut self, id: &str, node: InstanceId) {
        self.remove(node);
        self.nodes.entry(id.to_owned()).or_default().push(node);
        self.ids.insert(node, id.to_owned());
        self.newcomers.push(node);
    }

    pub(crate) fn remove(&mut self, node: InstanceId) {
        let Some(id) = self.ids.remove(&node) else { return };
        self.nodes.entry(id).or_default().retain(|other| *other != node);
        self.newcomers.retain(|other| *other != node);
    }

    pub(crate) fn stands_for(&self, node: InstanceId, id: &str) -> bool {
        self.ids.get(&node).is_some_and(|own| own == id)
    }

    pub(crate) fn of(&self, id: &str) -> impl Iterator<Item = Gd<Node>> {
        self.nodes.get(id).into_iter().flatten().copied().filter_map(in_tree)
    }

    /// Empties it, and gives the nodes that are still in the tree, in order of id.
    pub(crate) fn take(&mut self) -> Vec<(String, InstanceId)> {
        let all = std::mem::take(self).nodes.into_iter();
        let pairs = all.flat_map(|(id, nodes)| nodes.into_iter().map(move |node| (id.clone(), node)));
        pairs.filter(|(_, node)| in_tree(*node).is_some()).collect()
    }

    pub(crate) fn take_newcomers(&mut self) -> Vec<(String, Gd<Node>)> {
        let newcomers = std::mem::take(&mut self.newcomers).into_iter();
        newcomers.filter_map(|node| Some((self.ids.get(&node)?.clone(), in_tree(node)?))).collect()
    }
}
