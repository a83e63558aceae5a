//! Cuts an answer into the parts that are said one at a time, and settles how their lines are delivered.

use super::news::matter::Matter;
use super::question::{Answer, Focus, Question};
use super::reply::Reply;
use crate::ground::definitions::Subject;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Delivery, Line};
use crate::reads::view::View;

/// How many sentences of the budget a line takes.
fn length(line: &Line) -> usize {
    match line.id {
        "echo" | "slander" => 0,
        "yes" | "no" if line.arguments.is_empty() => 0,
        "goal-forced" | "in-turn" => 2,
        _ => 1,
    }
}

/// A part ends at a pause, or where the budget is spent.
fn cut(lines: Vec<Line>, pauses: &[usize], budget: usize) -> Vec<Vec<Line>> {
    let (mut parts, mut spent): (Vec<Vec<Line>>, _) = (Vec::new(), 0);
    for (position, line) in lines.into_iter().enumerate() {
        let sentences = length(&line);
        match parts.last_mut() {
            Some(part) if !pauses.contains(&position) && (budget == 0 || spent == 0 || spent + sentences <= budget) => {
                part.push(line);
                spent += sentences;
            }
            _ => {
                parts.push(vec![line]);
                spent = sentences;
            }
        }
    }
    parts
}

/// The part that was asked for, which gives away only what it says. A writer's line takes the place of the first.
pub(super) fn one_part(reply: Reply<'_>, wanted: u32, written: Option<Line>) -> Answer {
    let (view, composes, mut answer) = (reply.view, reply.composes(), reply.answer);
    let mut parts = cut(std::mem::take(&mut answer.lines), &reply.pauses, view.book.settings.speech.sentences);
    let is_whole = parts.len() == 1 && wanted == 0 && written.is_none();
    if let (Some(written), Some(first)) = (written, parts.first_mut()) {
        *first = vec![written];
    }
    answer.more = parts.len() > (wanted as usize).saturating_add(1);
    answer.lines = parts.into_iter().nth(wanted as usize).unwrap_or_else(|| vec![Line::new("no-more")]);
    if is_whole && !composes && !answer.revealed.is_empty() {
        return answer;
    }
    (answer.revealed, answer.teller) = (Vec::new(), None);
    for news in answer.lines.iter().flat_map(Line::all_news) {
        if view.mind.has_heard_of(news.event) && !answer.revealed.contains(&news) {
            answer.revealed.push(news);
        }
    }
    answer.teller = answer.lines.iter().find_map(teller);
    if composes && !reply.ends_chain {
        answer.next = answer.next.or(answer.revealed.first().map(|news| Question::about(*news)));
    }
    answer
}

fn teller(line: &Line) -> Option<Entity> {
    line.arguments.iter().find_map(|(name, argument)| match argument {
        Argument::Entity(teller) if *name == "teller" => *teller,
        Argument::Line(inner) => teller(inner),
        _ => None,
    })
}

/// Whom the question has named, so that the answer need not.
pub(super) fn named_in(reply: &Reply<'_>, question: &Question, matter: Option<&Matter>) -> [Option<Entity>; 2] {
    let view = &reply.view;
    let named: Vec<Entity> = match (&question.focus, matter) {
        _ if !reply.composes() => Vec::new(),
        (Focus::Subject(Subject::Entity(entity)), _) => vec![*entity],
        (Focus::Action(action), _) => {
            let Some(kind) = view.book.actions.get(&action.name).map(|kind| &view.book.actions[kind]) else {
                return [None; 2];
            };
            let spoken =
                kind.roles.iter().zip(&action.roles).filter(|(role, _)| kind.says.contains(&format!("{{{role}}}")));
            spoken.map(|(_, filler)| *filler).collect()
        }
        (_, Some(Matter::Like(wanted))) => wanted.roles.to_vec(),
        (_, Some(Matter::Condition(query))) => {
            query.reads.entities.iter().filter_map(|id| view.cast().get(id)).collect()
        }
        _ => Vec::new(),
    };
    let mut others =
        named.into_iter().filter_map(Entity::known).filter(|one| *one != view.me && Some(*one) != reply.listener);
    [others.next(), others.next()]
}

pub(super) fn deliver(view: &View<'_>, lines: &mut [Line], roll: u64, take: u32, given: [Option<Entity>; 2]) {
    let settings = &view.book.settings.speech;
    for (position, line) in (0..).zip(lines) {
        let roll = settings.varied.then(|| roll.wrapping_add(position));
        line.delivery = Delivery { roll, take, composed: settings.joined, in_tale: false, given };
    }
}
