//! Requests and promises.

use serde::Serialize;

use super::World;
use crate::Reason;
use crate::answers::dealings::{askable, replies};
use crate::answers::{Phrasing, Reply};
use crate::changes::dealings::{promises, requests};
use crate::ground::command::Command;
use crate::ground::definitions::{Action, PromiseDefinition, RequestDefinition};
use crate::ground::error::Result;
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::meaning::Line;
use crate::ground::standing::DealingStatus;
use crate::ground::time::Time;
use crate::reads::bargaining::{self, Proposal};
use crate::snapshot::format2::recording::Call;
use crate::state::dealings::{self, Act};

/// Whether a character would do what it is asked, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Willingness {
    /// The score is above 0.
    pub agrees: bool,
    /// The sum of the reasons' amounts.
    pub score: f32,
    /// Weightiest first, in the third person. They keep no secrets.
    pub reasons: Vec<Reason>,
}

/// What came of [`World::request`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Response {
    /// The request.
    pub news: News,
    /// `None` while it waits for a player's answer.
    pub willingness: Option<Willingness>,
    /// What the one asked says. Empty while it waits.
    pub text: String,
    /// The meaning of `text`.
    pub lines: Vec<Line>,
}

/// A request or a promise, as one of its two parties has it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Dealing {
    /// The request, or the promise if nobody asked for it. Each change that tells of it has the same `news`.
    pub news: News,
    /// Who is to do it.
    pub giver: Entity,
    /// Who has asked for it, or been promised it.
    pub taker: Entity,
    /// What is to be done.
    pub action: Action,
    /// How it stands.
    pub status: DealingStatus,
    /// When its time runs out. `None` for an offer whose time has not started.
    pub due: Option<Time>,
    /// What the taker has offered in return.
    pub offer: Option<Action>,
    /// What the taker has threatened to tell.
    pub threat: Option<News>,
    /// A request in the asker's words, or a promise in the third person.
    pub text: String,
    /// The meaning of `text`.
    pub lines: Vec<Line>,
}

/// Something that could be asked for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Favour {
    /// What would be asked for. It is refused until its `open` roles are filled.
    pub action: Action,
    /// The positions of the roles that content leaves for the game to fill.
    pub open: Vec<usize>,
    /// The request in the asker's words.
    pub text: String,
    /// The meaning of `text`.
    pub line: Line,
}

impl World {
    /// Whether a request would be agreed to, with every reason. It changes nothing.
    ///
    /// # Errors
    /// As for [`World::request`].
    pub fn would(&self, request: &RequestDefinition) -> Result<Willingness> {
        let (kinds, proposal) = (self.book.dealing_kinds()?, Proposal::of(&self.book, &self.state, request)?);
        let (solver, view) = (self.solver(Some(proposal.giver)), self.view(proposal.giver)?);
        let weighed = bargaining::weigh(&solver, &view, kinds, &proposal);
        solver.finish(self.willingness(proposal.giver, &weighed))?
    }

    /// Asks. One who agrees has promised, and takes the action up as a goal. To ask again for what is open changes nothing.
    ///
    /// # Errors
    /// The two are the same, or one is retired; an action is unknown; the asker does not hold the news that it threatens
    /// to tell; or one of them has as many open dealings as `[memory] dealings` allows.
    pub fn request(&mut self, request: &RequestDefinition) -> Result<Response> {
        let (giver, asker, before) = (request.giver, request.asker, self.state.events().last_number());
        let call = || Call::Command(Command::Request(request.clone()));
        let requests::Response { news, willingness } =
            self.change(call, |update| requests::request(update, request))?;
        let mut lines = self.answer_to(giver, asker, news, news.event() <= before)?;
        let willingness = willingness.map(|weighed| self.willingness(giver, &weighed)).transpose()?;
        Ok(Response { news, willingness, text: self.word(&mut lines, giver, Some(asker)), lines })
    }

    /// A character that the player controls agrees to the oldest request that waits for it, or the oldest `by` one asker.
    /// Returns the promise.
    ///
    /// # Errors
    /// There is no such request.
    pub fn agree(&mut self, giver: Entity, by: Option<Entity>) -> Result<News> {
        let call = || Call::Command(Command::Answer { giver, by, agrees: true, because: String::new() });
        self.change(call, |update| requests::answer_as_player(update, giver, by, true, ""))
    }

    /// The same for a refusal. `because` is words that the asker can repeat, or empty.
    ///
    /// # Errors
    /// There is no such request.
    pub fn refuse(&mut self, giver: Entity, by: Option<Entity>, because: &str) -> Result<News> {
        let call = || Call::Command(Command::Answer { giver, by, agrees: false, because: because.to_owned() });
        self.change(call, |update| requests::answer_as_player(update, giver, by, false, because))
    }

    /// Gives a character's word. It is kept when the action succeeds, and broken when its time runs out. It starts no goal.
    ///
    /// # Errors
    /// As for [`World::request`].
    pub fn promise(&mut self, promise: &PromiseDefinition) -> Result<News> {
        self.change(|| Call::Command(Command::Promise(promise.clone())), |update| promises::promise(update, promise))
    }

    /// The promises that a character has given or been given, as it knows them, oldest first.
    pub fn promises(&self, party: Entity) -> Result<Vec<Dealing>> {
        let view = self.view(self.state.cast().vet_sort(party, Sort::Character)?)?;
        let worded = |row: &dealings::Dealing| {
            let action = Phrasing::narrated(view).deed(row.giver, &row.act);
            let line = Line::new("promise-given").with("me", row.giver).with("who", row.taker).with("action", action);
            self.dealing(row, self.narration(&line), vec![line])
        };
        Ok(view.mind.dealings().iter().filter(|row| row.status.is_promise()).map(worded).collect())
    }

    /// The requests to or by a character that wait for an answer, oldest first.
    pub fn requests(&self, party: Entity) -> Result<Vec<Dealing>> {
        let view = self.view(self.state.cast().vet_sort(party, Sort::Character)?)?;
        let worded = |row: &dealings::Dealing| {
            let solver = self.solver(Some(row.taker));
            let reply = Reply::new(&solver, self.view(row.taker)?, Some(row.giver));
            let mut lines = replies::request(reply, row, u64::from(row.event.number()));
            Ok(self.dealing(row, self.word(&mut lines, row.taker, Some(row.giver)), lines))
        };
        view.mind.dealings().iter().filter(|row| row.status == DealingStatus::Asked).map(worded).collect()
    }

    /// What `by` could ask of `giver`, by what `by` knows: each action that a plan asks for, or that has a `worth`.
    ///
    /// # Errors
    /// The two are the same, or one is retired.
    pub fn favours(&self, giver: Entity, by: Entity) -> Result<Vec<Favour>> {
        self.book.dealing_kinds()?;
        bargaining::vet_parties(&self.state, giver, by)?;
        let solver = self.solver(Some(by));
        let found = askable::askable(&Reply::new(&solver, self.view(by)?, Some(giver)), giver);
        let worded = |(act, line): (Act, Line)| Favour {
            action: self.named(&act),
            open: (0..act.roles.len()).filter(|role| act.roles[*role] == Entity::NOBODY).collect(),
            text: self.speak(std::slice::from_ref(&line), Some(by), Some(giver)),
            line,
        };
        Ok(found.into_iter().map(worded).collect())
    }

    fn answer_to(&self, giver: Entity, asker: Entity, request: News, is_again: bool) -> Result<Vec<Line>> {
        let (solver, view) = (self.solver(Some(giver)), self.view(giver)?);
        let excuse = self.state.mind(asker).dealing(request.event).and_then(|row| row.reasons.first());
        let said = |row| {
            replies::answer(Reply::new(&solver, view, Some(asker)), row, excuse, is_again, self.roll(giver, "request"))
        };
        Ok(view.mind.dealing(request.event).map(said).unwrap_or_default())
    }

    fn willingness(&self, giver: Entity, weighed: &bargaining::Willingness) -> Result<Willingness> {
        let phrasing = Phrasing::narrated(self.view(giver)?);
        let reasons = weighed.reasons.iter().map(|entry| self.reason_for_choice(&phrasing, entry)).collect();
        Ok(Willingness { agrees: weighed.agrees(), score: weighed.score(), reasons })
    }

    fn dealing(&self, row: &dealings::Dealing, text: String, lines: Vec<Line>) -> Dealing {
        Dealing {
            news: News::whole(row.event),
            giver: row.giver,
            taker: row.taker,
            action: self.named(&row.act),
            status: row.status,
            due: row.due,
            offer: row.offer.as_ref().map(|offer| self.named(offer)),
            threat: row.threat.map(|(news, _)| news),
            text,
            lines,
        }
    }

    fn named(&self, act: &Act) -> Action {
        Action::new(self.book.actions.name(act.action), &act.roles)
    }
}
