//! Goals, the actions that they want performed, and the trees that they leave.

use crate::reads::aims::errand_at;
use plan::NodeId;
use serde::Serialize;

use super::World;
use crate::answers::{Phrasing, plans};
use crate::changes::plans::{report, take_up};
use crate::ground::command::Command;
use crate::ground::definitions::{Action, Terms};
use crate::ground::error::Result;
use crate::ground::ids::{Entity, Ticket};
use crate::ground::standing::{Link, Stage, Status};
use crate::ground::syntax::{Word, quote};
use crate::reads::view::View;
use crate::snapshot::format2::recording::Call;
use crate::state::plan;

/// An action that a character wants the game to perform.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Want<'a> {
    /// To report back with.
    pub ticket: Ticket,
    /// The action's name in content.
    pub name: &'a str,
    /// Who fills each of its roles.
    pub roles: &'a [Entity],
}

/// What content says of where a wanted action is done and how, for a game that acts it out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Errand {
    /// Where: the place that its `at` names, or else where `sought` is now, or else where the doer is.
    pub place: Option<Entity>,
    /// Who or what its `at` names, if that is no place.
    pub sought: Option<Entity>,
    /// Its `takes`, in game seconds.
    pub seconds: f64,
    /// The chance that it fails off stage, from 0 to 1.
    pub risk: f32,
}

/// A goal with its tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Plan {
    /// The goal is first, and a parent comes before its children. A node's position is its id.
    pub nodes: Vec<Node>,
    /// On what terms it was taken up.
    pub terms: Terms,
    /// Whether it is being worked on.
    pub stage: Stage,
}

/// One action in a plan.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Node {
    /// `None` for the goal.
    pub parent: Option<usize>,
    /// What it is to its parent.
    pub link: Link,
    /// The action.
    pub action: Action,
    /// How it stands.
    pub status: Status,
    /// When it was last weighed against others; 0 if it never was.
    pub score: f32,
    /// In the third person, in the tense of its status.
    pub text: String,
    /// Why each failed attempt failed, oldest first, in the third person.
    pub failures: Vec<String>,
    /// Who is asked to do it, if that is not the planner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Entity>,
}

impl World {
    /// Reads an action as the console writes it: `bribe(guard)`, or `cut_tail`.
    ///
    /// # Errors
    /// The action or an id is unknown, or the number of roles is wrong.
    pub fn action(&self, text: &str) -> Result<Action> {
        let (name, words) = Word::new(text).call()?;
        let name = self.book.actions.name(self.book.find_action(&name, words.len())?).to_owned();
        Ok(Action { name, roles: words.iter().map(|word| self.entity(&word.text())).collect::<Result<_>>()? })
    }

    /// The reverse of [`World::action`]. A role that nobody fills is `?`.
    pub fn write_action(&self, action: &Action) -> String {
        let id = |role: &Entity| self.profile(*role).map_or("?".into(), |profile| quote(profile.id));
        match action.roles.iter().map(id).collect::<Vec<_>>().join(", ") {
            roles if roles.is_empty() => action.name.clone(),
            roles => format!("{}({roles})", action.name),
        }
    }

    /// Starts a plan and grows it to the first thing to perform. Any other is set aside until this one ends.
    ///
    /// # Errors
    /// The action is unknown or has the wrong number of roles.
    pub fn goal(&mut self, planner: Entity, action: &Action, terms: Terms) -> Result<()> {
        let call = || Call::Command(Command::Goal { planner, action: action.clone(), terms });
        self.change(call, |update| take_up(update, planner, action, terms))
    }

    /// Gives up the plan under way. One that was set aside for it is taken up again.
    ///
    /// # Errors
    /// There is no unfinished plan.
    pub fn abandon(&mut self, planner: Entity) -> Result<()> {
        self.command(&Command::Abandon(planner)).map(drop)
    }

    /// What a character wants performed now. It allocates nothing.
    #[inline]
    pub fn next(&self, planner: Entity) -> Result<Option<Want<'_>>> {
        let Some(plan @ &plan::Plan { ticket: Some(ticket), .. }) = self.view(planner)?.mind.running() else {
            return Ok(None);
        };
        let node = plan.node(plan.current);
        Ok(Some(Want { ticket, name: self.book.actions.name(node.action), roles: &node.roles }))
    }

    /// Where the action that a character wants performed is done, and how long it takes, as it would be off stage.
    pub fn errand(&self, planner: Entity) -> Result<Option<Errand>> {
        let running = self.view(planner)?.mind.running().filter(|plan| plan.ticket.is_some());
        Ok(running.map(|plan| plan.node(plan.current)).map(|node| {
            let (place, sought) = errand_at(&self.solver(None), planner, node.action, &node.roles);
            let action = &self.book.actions[node.action];
            Errand { place, sought, seconds: action.takes as f64 / 1000.0, risk: action.risk }
        }))
    }

    /// The wanted action has succeeded, and the plan grows on. With `None`, it is whichever is wanted now.
    ///
    /// # Errors
    /// No action is wanted, or the ticket is for another.
    pub fn done(&mut self, planner: Entity, ticket: Option<Ticket>) -> Result<()> {
        self.change(|| Call::Performed(planner, ticket, None), |update| report(update, planner, ticket, None))
    }

    /// The wanted action has failed. `because` is a clause to say, such as "the moat glows", or empty.
    ///
    /// # Errors
    /// As for [`World::done`].
    pub fn fail(&mut self, planner: Entity, ticket: Option<Ticket>, because: &str) -> Result<()> {
        let call = || Call::Performed(planner, ticket, Some(because.to_owned()));
        self.change(call, |update| report(update, planner, ticket, Some(because)))
    }

    /// The plan that is running, or with none, the one that was last begun or reported on.
    pub fn plan(&self, planner: Entity) -> Result<Option<Plan>> {
        let view = self.view(planner)?;
        Ok(view.mind.plans().last().map(|plan| self.tree(view, plan)))
    }

    /// Every plan that is kept, the latest first.
    pub fn plans(&self, planner: Entity) -> Result<Vec<Plan>> {
        let view = self.view(planner)?;
        Ok(view.mind.plans().iter().rev().map(|plan| self.tree(view, plan)).collect())
    }

    fn tree(&self, view: View<'_>, plan: &plan::Plan) -> Plan {
        let phrasing = Phrasing::narrated(view);
        let nodes = plan.ids().zip(plan.nodes()).map(|(index, node)| Node {
            parent: (index != NodeId::GOAL).then_some(node.parent().index()),
            link: node.link,
            action: Action::new(self.book.actions.name(node.action), &node.roles),
            status: node.status,
            score: node.score,
            by: node.doer().and_then(Entity::known),
            text: self.narration(&plans::standing(&phrasing, plan, index)),
            failures: node
                .setbacks
                .iter()
                .map(|setback| self.narration(&plans::setback(&phrasing, plan, setback)))
                .collect(),
        });
        Plan { nodes: nodes.collect(), terms: plan.terms, stage: plan.stage }
    }
}
