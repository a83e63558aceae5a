//! Is it so, as the speaker sees it, and of whom?

use crate::answers::composing::stories::Sourcing;
use crate::answers::phrasing::plain;
use crate::answers::question::Question;
use crate::answers::reply::Reply;
use crate::content::condition::{Bindings, Formula, Kind, Query, Term, Test, bind};
use crate::content::rulebook::Sides;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::meaning::{Argument, Clause, Line, Topic};
use crate::ground::numbers::{DimensionId, RelationId};
use crate::ground::syntax::expression::Comparison;
use crate::reads::facts::deciding;
use crate::reads::feelings::of_emotion;
use crate::reads::game::Operand;
use crate::reads::query::Solver;
use crate::state::reason::{ChoiceReason, Fact, Weighted};
use crate::state::thought::Thought;

/// The most who are named in one answer.
const NAMED: usize = 6;

/// `None` where it turns on something that I cannot see.
pub(in crate::answers) fn truth(
    reply: &Reply<'_>,
    solver: &Solver<'_>,
    test: &Test,
    bindings: &Bindings,
) -> Option<bool> {
    let is_another = |term: &Term| solver.entity(term, bindings) != Some(reply.view.me);
    let is_unknown = |formula: &Formula| matches!(solver.value(formula, bindings), Operand::Unknown);
    let is_out_of_sight = match test {
        Test::Not(inner) => return truth(reply, solver, inner, bindings).map(|holds| !holds),
        Test::All(parts) | Test::Any(parts) => {
            let found = solver.first(test, bindings);
            let each: Vec<_> =
                parts.iter().map(|part| truth(reply, solver, part, found.as_ref().unwrap_or(bindings))).collect();
            let decisive = matches!(test, Test::Any(_));
            return if each.contains(&Some(decisive)) {
                Some(decisive)
            } else {
                (!each.contains(&None)).then_some(found.is_some())
            };
        }
        _ if solver.holds(test, bindings) => return Some(true),
        Test::Related { kind, from, .. } => {
            let is_group =
                solver.entity(from, bindings).is_some_and(|from| reply.view.cast().record(from).sort == Sort::Group);
            reply.view.book.relations[*kind].sides == Sides::Felt && is_another(from) && !is_group
        }
        Test::Knows { knower, .. } | Test::Disbelieves { knower, .. } | Test::ThinksKnows { thinker: knower, .. } => {
            is_another(knower)
        }
        Test::Compare { left, right, free, .. } => free.is_empty() && (is_unknown(left) || is_unknown(right)),
        Test::Holds { formula, free } => free.is_empty() && is_unknown(formula),
        _ => false,
    };
    (!is_out_of_sight).then_some(false)
}

/// Whether the condition asks only after others, of whom I might not know everything.
fn is_of_others(reply: &Reply<'_>, query: &Query) -> bool {
    let id = &reply.view.cast().record(reply.view.me).id;
    query.reads.slots & 1 == 0 && !query.reads.entities.contains(id)
}

pub(super) fn whether(reply: &mut Reply<'_>, query: &Query) -> Result<()> {
    let (view, solver) = (reply.view, reply.discreet_solver(|_| false));
    let bindings = bind(view.me, reply.listener.as_slice());
    if let Test::Compare {
        left: Formula::Feels { dimension, subject, .. },
        comparison: Comparison::Greater | Comparison::AtLeast,
        ..
    } = &query.test
        && view.book.dimensions[*dimension].like >= 0.7
        && solver.entity(subject, &bindings).is_some_and(|other| reply.hides_affair(other))
    {
        (reply.answer.verdict, reply.answer.withheld) = (Some(false), solver.holds(&query.test, &bindings));
        reply.say(
            unfelt_clause(reply, *dimension, solver.entity(subject, &bindings))
                .map_or(Line::new("no"), |clause| Line::new("no").with("clause", clause)),
        );
        return Ok(());
    }
    let verdict = solver.finish(truth(reply, &solver, &query.test, &bindings))?;
    reply.answer.withheld = verdict != truth(reply, reply.solver, &query.test, &bindings);
    if reply.answer.withheld && !reply.feigns() {
        reply.say(Line::new("nothing-to-say"));
        return Ok(());
    }
    reply.answer.verdict = verdict;
    let Some(holds) = verdict else {
        reply.say(reply.phrasing.line("dont-know"));
        return Ok(());
    };
    let cause = deciding(solver.afresh(), &view, &query.test, holds, &bindings).into_iter().next();
    let grounds = match cause {
        Some(ChoiceReason::Fact(Fact::Relation { holds: false, .. })) if !holds && is_of_others(reply, query) => {
            reply.say(Line::new("not-that-i-know"));
            return Ok(());
        }
        Some(ChoiceReason::Fact(Fact::Relation { from, to, .. })) if [from, to].contains(&Entity::NOBODY) => None,
        Some(ChoiceReason::Fact(Fact::Relation { kind, from, to, holds: true }))
            if let Some(held) = heard_of(reply, kind, from, to) =>
        {
            let clause = reply.phrasing.in_past(reply.is_gone(from) || reply.is_gone(to)).relation(kind, from, to);
            if query.outputs.is_empty() && reply.composes() {
                reply.say(Line::new("yes").telling(held));
                return Ok(());
            }
            Some((plain(clause).telling(held), None))
        }
        // "Yes, he's engaged to her" would only read the question back.
        Some(ChoiceReason::Fact(Fact::Relation { from, to, holds: true, .. }))
            if reply.composes() && query.outputs.is_empty() && ![from, to].contains(&view.me) =>
        {
            None
        }
        Some(ChoiceReason::Fact(Fact::Circumstance)) if !holds => unfelt(reply, &query.test, &bindings),
        Some(ChoiceReason::Fact(Fact::Circumstance | Fact::Ignorant | Fact::Amount { .. } | Fact::Lukewarm { .. }))
        | None => None,
        Some(ChoiceReason::Feeling { emotion, subject, because, .. }) => {
            let strength = of_emotion(&view, subject, emotion);
            reply.answer.next = subject.known().filter(|_| reply.composes()).map(Question::about);
            let story = because
                .filter(|belief| reply.may_tell(belief.news.event))
                .map(|belief| reply.story(&[*belief], Sourcing::IfItMatters));
            Some((reply.phrasing.emotion(emotion, subject, strength), story))
        }
        Some(cause) => reply.grounds(&Weighted { amount: 0.0, cause }, 1.0, false).map(|grounds| (grounds.main, None)),
    };
    let line = Line::new(if holds { "yes" } else { "no" });
    let (clause, story) = grounds.unzip();
    reply.say(match clause {
        Some(clause) => line.with("clause", clause),
        None => line,
    });
    story.flatten().into_iter().for_each(|story| reply.say(story));
    Ok(())
}

/// "I'm not afraid of him", where there is no trace of the feeling that a condition asks after.
fn unfelt(reply: &Reply<'_>, test: &Test, bindings: &Bindings) -> Option<(Line, Option<Line>)> {
    let Test::Compare { left: left @ Formula::Feels { dimension, subject, .. }, .. } = test else { return None };
    let subject =
        reply.solver.entity(subject, bindings).filter(|_| reply.solver.value(left, bindings).number() < Some(0.1));
    Some((unfelt_clause(reply, *dimension, subject)?, None))
}

fn unfelt_clause(reply: &Reply<'_>, dimension: DimensionId, subject: Option<Entity>) -> Option<Line> {
    let clause =
        reply.phrasing.pair(Topic::Emotion, reply.view.book.dimensions.name(dimension), reply.view.me, subject?);
    Some(plain(Clause { negated: true, ..clause }))
}

pub(super) fn who(reply: &mut Reply<'_>, query: &Query) -> Result<()> {
    let bindings = bind(reply.view.me, reply.listener.as_slice());
    let gap = query
        .outputs
        .iter()
        .find(|slot| query.slots[usize::from(**slot)] == "?")
        .or(query.outputs.first())
        .map_or(0, |slot| usize::from(*slot));
    let fillers = |solver: &Solver<'_>| -> Result<(Vec<Entity>, Vec<Bindings>)> {
        let (mut found, rows) = (Vec::new(), solver.afresh().rows(query, &bindings)?);
        for filler in rows.iter().filter_map(|row| row[gap].as_entity()) {
            if !found.contains(&filler) && found.len() < 4 * NAMED {
                found.push(filler);
            }
        }
        Ok((found, rows))
    };
    let solver = reply.discreet_solver(|_| false);
    let (mut found, rows) = fillers(&solver)?;
    reply.answer.withheld = fillers(reply.solver)?.0.len() > found.len();
    // Those who are gone are named only if there is nobody else.
    if found.iter().any(|filler| !reply.is_gone(*filler)) {
        found.retain(|filler| !reply.is_gone(*filler));
    }
    let causes = rows
        .iter()
        .filter(|row| found.contains(&row[gap]))
        .take(NAMED)
        .flat_map(|row| deciding(solver.afresh(), &reply.view, &query.test, true, row));
    let news = causes.filter_map(|cause| match cause {
        ChoiceReason::Fact(Fact::Knows(belief)) => Some(belief.news),
        ChoiceReason::Fact(Fact::Relation { kind, from, to, holds: true }) => heard_of(reply, kind, from, to),
        _ => None,
    });
    let news: Vec<News> = news.collect();
    for (position, some) in found.chunks(NAMED).enumerate() {
        let line =
            Line::new("named").with("who", Argument::All(some.iter().map(|filler| Argument::from(*filler)).collect()));
        reply.say(news.iter().filter(|_| position == 0).fold(line, |line, news| line.telling(*news)));
        reply.pause();
    }
    if let [only] = found.as_slice() {
        reply.answer.next = Some(Question::about(*only)).filter(|_| *only != reply.view.me);
    }
    if found.is_empty() {
        let is_sure = truth(reply, solver.afresh(), &query.test, &bindings).is_some();
        let id = match () {
            () if reply.answer.withheld && !reply.feigns() => "nothing-to-say",
            () if !is_sure => "dont-know",
            () if is_of_others(reply, query) => "nobody-known",
            () => "nobody",
        };
        reply.say(reply.phrasing.line(id));
    }
    Ok(())
}

/// The news by which I know of a secret relation between others.
fn heard_of(reply: &Reply<'_>, kind: RelationId, from: Entity, to: Entity) -> Option<News> {
    let is_it = |held: &Thought| {
        held.is_believed()
            && reply.view.book.kind_is(held.kind, Kind::Relation(kind))
            && [(from, to), (to, from)].contains(&(held.actor, held.target))
    };
    reply.tellable(is_it).first().map(|held| held.news()).filter(|_| ![from, to].contains(&reply.view.me))
}
