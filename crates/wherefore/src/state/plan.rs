//! The tree that grows as a character pursues a goal, and is kept afterwards.

use super::dealings::Act;
use super::reason::{ChoiceReason, Weighted};
use super::watches::Watched;
use super::{Mind, State, allocated};
use crate::content::rulebook::{ActionKind, Rulebook};
use crate::ground::definitions::{Roles, Terms};
use crate::ground::ids::{Entity, News, Ticket};
use crate::ground::numbers::{ActionId, EventId};
use crate::ground::standing::{DealingStatus, Link, Stage, Status};
use crate::ground::time::Time;

/// The position of a node in its plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeId(pub(crate) u16);

impl NodeId {
    pub(crate) const GOAL: NodeId = NodeId(0);

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Why one attempt came to nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Setback {
    /// The game said so, perhaps with a cause.
    Reported(String),
    Unmet(Vec<ChoiceReason>),
    Gone(Entity),
    /// It would have to be done before it could be done.
    Circular,
    /// The plan reached its limit of depth or size, so it is not known to be impossible.
    GaveUp,
    /// This step, or the last of the ways, failed.
    Part(NodeId),
    NoWay,
    Abandoned,
    LetDown(Box<LetDown>),
}

/// Someone who was asked to do a step did not.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LetDown {
    pub(crate) doer: Entity,
    pub(crate) act: Act,
    /// Refused, broken, or else unanswered.
    pub(crate) status: DealingStatus,
    /// The refusal, or the breaking of the promise.
    pub(crate) news: Option<News>,
}

/// Whom a node asks to do its action, and on what terms.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Errand {
    pub(crate) doer: Entity,
    pub(crate) offer: Option<Act>,
    pub(crate) threat: Option<News>,
    /// The request that its latest attempt made.
    pub(crate) request: Option<EventId>,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) action: ActionId,
    pub(crate) roles: Roles,
    pub(crate) link: Link,
    pub(crate) status: Status,
    parent: NodeId,
    /// The goal stands for none, since it is nobody's child.
    first_child: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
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
    pub(crate) reasons: Vec<Weighted>,
    pub(crate) setbacks: Vec<Setback>,
    /// Set if someone else is to do it.
    pub(crate) errand: Option<Box<Errand>>,
    /// How often it has been done in this attempt, towards its `until`.
    pub(crate) rounds: u16,
}

impl Node {
    fn untried(parent: NodeId, link: Link, action: ActionId, roles: Roles) -> Node {
        Node {
            action,
            roles,
            link,
            status: Status::Untried,
            parent,
            first_child: NodeId::GOAL,
            last_child: NodeId::GOAL,
            next_sibling: NodeId::GOAL,
            order: 0,
            needless: false,
            prompted_by: 0,
            obstacle: None,
            score: 0.0,
            weighed: Time(0),
            reasons: Vec::new(),
            setbacks: Vec::new(),
            errand: None,
            rounds: 0,
        }
    }

    /// What its action is to the planner.
    #[inline]
    pub(crate) fn kind<'a>(&self, book: &'a Rulebook) -> &'a ActionKind {
        if self.errand.is_some() { &book.errand } else { &book.actions[self.action] }
    }

    #[inline]
    pub(crate) fn doer(&self) -> Option<Entity> {
        self.errand.as_ref().map(|errand| errand.doer)
    }

    /// Whether it has a role, or a doer, that nobody fills.
    pub(crate) fn is_vacant(&self) -> bool {
        self.roles.contains(&Entity::NOBODY) || self.doer() == Some(Entity::NOBODY)
    }

    pub(crate) fn act(&self) -> Act {
        Act { action: self.action, roles: self.roles.clone() }
    }

    /// A parent always comes before its children. The goal is its own parent.
    #[inline]
    pub(crate) fn parent(&self) -> NodeId {
        self.parent
    }

    #[inline]
    pub(crate) fn first_child(&self) -> Option<NodeId> {
        (self.first_child != NodeId::GOAL).then_some(self.first_child)
    }

    #[inline]
    pub(crate) fn next_sibling(&self) -> Option<NodeId> {
        (self.next_sibling != NodeId::GOAL).then_some(self.next_sibling)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    nodes: Vec<Node>,
    pub(crate) terms: Terms,
    pub(crate) stage: Stage,
    /// The deepest node that is under way.
    pub(crate) current: NodeId,
    /// For the action that the game is to perform.
    pub(crate) ticket: Option<Ticket>,
    pub(crate) attempts: u32,
    /// When it last ended or began to wait.
    pub(crate) stopped: Time,
    /// A change in the world ended it, so another in the same instant may yet bring it back.
    pub(crate) revivable: bool,
    /// The dealing for whose sake it was taken up.
    pub(crate) promise: Option<EventId>,
    /// A free character chose it, and may set it aside for something weightier.
    pub(crate) is_own: bool,
    /// The news that it is about, which its actions call `it`.
    pub(crate) it: Option<News>,
}

impl Plan {
    /// A running plan that is only its goal, untried.
    pub(crate) fn new(action: ActionId, roles: Roles, terms: Terms) -> Plan {
        let mut nodes = Vec::with_capacity(12);
        nodes.push(Node::untried(NodeId::GOAL, Link::Goal, action, roles));
        Plan {
            nodes,
            terms,
            stage: Stage::Running,
            current: NodeId::GOAL,
            ticket: None,
            attempts: 0,
            stopped: Time(0),
            revivable: false,
            promise: None,
            is_own: false,
            it: None,
        }
    }

    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(crate) fn ids(&self) -> impl DoubleEndedIterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u16).map(NodeId)
    }

    pub(crate) fn goal(&self) -> &Node {
        self.node(NodeId::GOAL)
    }

    #[inline]
    pub(crate) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    /// A node's place in the tree cannot be changed through this.
    #[inline]
    pub(crate) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }

    pub(crate) fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.node(id).first_child(), move |child| self.node(*child).next_sibling())
    }

    pub(crate) fn linked(&self, id: NodeId, link: Link) -> impl Iterator<Item = NodeId> {
        self.children(id).filter(move |child| self.node(*child).link == link)
    }

    /// The node, then its parent, and so on up to the goal.
    pub(crate) fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |child| (*child != NodeId::GOAL).then(|| self.node(*child).parent))
    }

    /// Visits the nodes below `top`, and goes on below each for which `visit` says so.
    #[inline]
    pub(crate) fn descend(&mut self, top: NodeId, mut visit: impl FnMut(&mut Node) -> bool) {
        let mut next = self.node(top).first_child();
        while let Some(id) = next {
            let below = if visit(self.node_mut(id)) { self.node(id).first_child() } else { None };
            let mut above = self.lineage(id).take_while(|above| *above != top);
            next = below.or_else(|| above.find_map(|above| self.node(above).next_sibling()));
        }
    }

    /// Adds an untried node after its siblings.
    #[inline]
    pub(crate) fn add(&mut self, parent: NodeId, link: Link, action: ActionId, roles: Roles) -> NodeId {
        let id = NodeId(self.nodes.len() as u16);
        match std::mem::replace(&mut self.node_mut(parent).last_child, id) {
            NodeId::GOAL => self.node_mut(parent).first_child = id,
            last => self.node_mut(last).next_sibling = id,
        }
        self.nodes.push(Node::untried(parent, link, action, roles));
        id
    }

    /// The request whose answer or deed it waits for.
    pub(crate) fn awaited(&self) -> Option<EventId> {
        let node = self.nodes.get(self.current.index()).filter(|node| node.status == Status::InProgress)?;
        node.errand.as_ref()?.request
    }

    /// The highest secret action that a node is, or is a part of.
    pub(crate) fn secret_above(&self, book: &Rulebook, id: NodeId) -> Option<NodeId> {
        self.lineage(id).filter(|above| book.actions[self.node(*above).action].secret).last()
    }

    /// Whether a change in the world could affect it.
    pub(crate) fn is_open(&self) -> bool {
        self.stage != Stage::Over || self.revivable
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Plans {
    list: Vec<Plan>,
    /// What the mind is listed under among the planners.
    pub(super) watched: Vec<Watched>,
    /// That may be out of date.
    pub(super) is_unlisted: bool,
}

impl Plans {
    pub(super) fn bytes(&self) -> usize {
        let node = |node: &Node| allocated(&node.reasons) + allocated(&node.setbacks);
        let plan = |plan: &Plan| allocated(&plan.nodes) + plan.nodes.iter().map(node).sum::<usize>();
        size_of::<Plans>()
            + allocated(&self.list)
            + allocated(&self.watched)
            + self.list.iter().map(plan).sum::<usize>()
    }
}

impl Mind {
    /// The running one comes last, or with none, the one that was last begun or reported on.
    #[inline]
    pub(crate) fn plans(&self) -> &[Plan] {
        self.plans.as_deref().map_or(&[], |plans| &plans.list)
    }

    #[inline]
    pub(crate) fn running(&self) -> Option<&Plan> {
        self.plans().last().filter(|plan| plan.stage == Stage::Running)
    }

    /// Whether any of its plans [is open](Plan::is_open).
    #[inline]
    pub(crate) fn is_planning(&self) -> bool {
        self.plans().iter().rev().any(Plan::is_open)
    }
}

impl State {
    /// Changes one character's plans, with the rest of the state to read meanwhile. At most one may be left running.
    #[inline]
    pub(crate) fn edit_plans<T>(&mut self, planner: Entity, edit: impl FnOnce(&State, &mut Vec<Plan>) -> T) -> T {
        let mut plans = self.mind_mut(planner).plans.take().unwrap_or_default();
        let result = edit(self, &mut plans.list);
        let is_running = |plan: &Plan| plan.stage == Stage::Running;
        if let Some(running) = plans.list.iter().rposition(is_running).filter(|running| running + 1 < plans.list.len())
        {
            plans.list[running..].rotate_left(1);
        }
        if !plans.is_unlisted && !plans.list.is_empty() {
            plans.is_unlisted = true;
            self.watches.unlisted.push(planner);
        }
        self.mind_mut(planner).plans = (!plans.list.is_empty()).then_some(plans);
        result
    }
}
