//! The tree that grows as a character pursues a goal, and is kept afterwards.

use serde::{Deserialize, Serialize};

use super::reason::{Cause, Entry};
use crate::ground::definitions::{Roles, Terms};
use crate::ground::ids::Entity;
use crate::ground::time::Time;

/// How a node of a plan stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// It may yet be tried.
    Untried,
    /// It, or something below it, is under way.
    InProgress,
    /// It was tried, or begun, and did not work.
    Failed,
    /// It worked, or something that does as well worked.
    Successful,
    /// It was never tried, and now will not be.
    Moot,
}

/// What a node is to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Link {
    /// It has no parent.
    Goal,
    /// One of several, all done in order.
    Step,
    /// One of several, of which any will do.
    Way,
    /// Done after a failure, before trying again.
    Fix,
    /// Done after a failure, in the parent's place.
    Instead,
}

/// Why one attempt came to nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Setback {
    /// The game said so, perhaps with a cause.
    Reported(String),
    Unmet(Vec<Cause>),
    Gone(Entity),
    /// It would have to be done before it could be done.
    Circular,
    /// The plan reached its limit of depth or size, so it is not known to be impossible.
    GaveUp,
    /// This step, or the last of the ways, failed.
    Part(u16),
    NoWay,
    Abandoned,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Node {
    pub(crate) action: u16,
    pub(crate) roles: Roles,
    pub(crate) link: Link,
    pub(crate) status: Status,
    /// A parent always comes before its children; the goal is its own parent.
    pub(crate) parent: u16,
    /// 0 for none, since the goal is nobody's child.
    #[serde(skip)]
    pub(crate) first_child: u16,
    #[serde(skip)]
    pub(crate) next_sibling: u16,
    /// Its place among all attempts in the plan when it was last begun, counted from 1; 0 if it never was.
    pub(crate) order: u32,
    /// When moot: because something else worked, and not because the plan fell short of it.
    pub(crate) needless: bool,
    /// For a workaround: which of its parent's setbacks it was begun for.
    pub(crate) prompted_by: u8,
    /// What stood in its way when a choice among it and its siblings was last made.
    pub(crate) obstacle: Option<Box<Setback>>,
    pub(crate) score: f32,
    pub(crate) weighed: Time,
    /// As they stood when it was last weighed.
    pub(crate) reasons: Vec<Entry>,
    pub(crate) setbacks: Vec<Setback>,
}

/// Whether a plan is being worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// It is under way.
    Running,
    /// Set aside for another plan.
    Aside,
    /// A standing goal whose ways are all shut.
    Waiting,
    /// It succeeded, failed or was abandoned.
    Over,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) nodes: Vec<Node>,
    pub(crate) terms: Terms,
    pub(crate) stage: Stage,
    /// The deepest node that is under way.
    pub(crate) current: u16,
    /// For the action that the game is to perform; 0 when there is none.
    pub(crate) ticket: u64,
    pub(crate) attempts: u32,
}

impl Plan {
    #[inline]
    pub(crate) fn node(&self, index: u16) -> &Node {
        &self.nodes[usize::from(index)]
    }

    #[inline]
    pub(crate) fn node_mut(&mut self, index: u16) -> &mut Node {
        &mut self.nodes[usize::from(index)]
    }

    pub(crate) fn children(&self, index: u16) -> impl Iterator<Item = u16> {
        let some = |index: u16| (index != 0).then_some(index);
        std::iter::successors(some(self.node(index).first_child), move |child| some(self.node(*child).next_sibling))
    }

    pub(crate) fn linked(&self, index: u16, link: Link) -> impl Iterator<Item = u16> {
        self.children(index).filter(move |child| self.node(*child).link == link)
    }

    /// The node, then its parent, and so on up to the goal.
    pub(crate) fn lineage(&self, index: u16) -> impl Iterator<Item = u16> {
        std::iter::successors(Some(index), |child| (*child != 0).then(|| self.node(*child).parent))
    }

    /// Adds an untried node after its siblings. The first node is the goal.
    pub(crate) fn add(&mut self, parent: u16, link: Link, action: u16, roles: Roles) -> u16 {
        self.attach(Node {
            action,
            roles,
            link,
            status: Status::Untried,
            parent,
            first_child: 0,
            next_sibling: 0,
            order: 0,
            needless: false,
            prompted_by: 0,
            obstacle: None,
            score: 0.0,
            weighed: Time(0),
            reasons: Vec::new(),
            setbacks: Vec::new(),
        })
    }

    /// Links in a node whose parent is already there.
    #[inline]
    pub(crate) fn attach(&mut self, node: Node) -> u16 {
        let index = self.nodes.len() as u16;
        if index > 0 {
            match self.children(node.parent).last() {
                Some(last) => self.node_mut(last).next_sibling = index,
                None => self.node_mut(node.parent).first_child = index,
            }
        }
        self.nodes.push(node);
        index
    }
}

/// A choice that was made outside any plan, kept so that the chooser can be asked about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub(crate) time: Time,
    pub(crate) action: u16,
    pub(crate) roles: Roles,
    pub(crate) reasons: Vec<Entry>,
}
