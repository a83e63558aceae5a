//! What one character could ask of another, by what the asker knows.

use crate::answers::news::truth;
use crate::answers::reply::Reply;
use crate::content::condition::{Term, bind};
use crate::ground::definitions::Roles;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::state::dealings::{Act, Dealing};

/// Each with the words for it. A role that content leaves open is nobody's.
pub(crate) fn askable(reply: &Reply<'_>, asked: Entity) -> Vec<(Act, Line)> {
    let (view, given) = (reply.view, bind(reply.view.me, &[]));
    let mut found: Vec<Act> = Vec::new();
    for (action, kind) in view.book.actions.iter() {
        for terms in &kind.askable {
            let filler = |term: &Term| reply.solver.entity(term, &given).unwrap_or(Entity::NOBODY);
            let act = Act { action, roles: terms.iter().map(filler).collect::<Roles>() };
            let is_open = |row: &Dealing| row.giver == asked && row.act == act;
            let is_possible = || {
                let needs = kind.needs.as_ref().filter(|_| {
                    kind.fixes.is_empty() && kind.instead.is_empty() && !act.roles.contains(&Entity::NOBODY)
                });
                needs.is_none_or(|needs| {
                    truth(reply, reply.solver.afresh(), &needs.test, &bind(asked, &act.roles)) != Some(false)
                })
            };
            let is_stale = act.roles.iter().any(|role| *role == asked || view.is_gone(*role))
                || view.mind.pending_dealings().any(is_open);
            if !kind.secret && !is_stale && !found.contains(&act) && is_possible() {
                found.push(act);
            }
        }
    }
    let worded = |act: Act| {
        let line = Line::new("will-you").with("action", reply.phrasing.deed(asked, &act));
        (act, line)
    };
    found.into_iter().map(worded).collect()
}
