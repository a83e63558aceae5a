//! Actions, with their steps, ways and workarounds.

use super::checks::{Checks, as_words, roles, says, stirs, words};
use crate::content::compile::Compiler;
use crate::content::condition::{NewsTerm, Term};
use crate::content::fields::Fields;
use crate::content::keys::CONSIDERATION;
use crate::content::rulebook::{ActionKind, Branch, Consideration, Delegation, EmotionKind, Pull, Rulebook};
use crate::content::tree::Location;
use crate::ground::error::{Error, Result};
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::numbers::{ActionId, ContentId, EmotionId};
use crate::ground::syntax::{Statement, Word};

/// Roles come first, so that a call to any action can be checked.
pub(super) fn read_roles(entries: &[Fields<'_>], book: &mut Rulebook) {
    for (index, fields) in book.actions.ids().zip(entries) {
        book.actions[index].roles = roles(fields, &[]);
    }
}

pub(super) fn read(entries: &[Fields<'_>], checks: &Checks, book: &mut Rulebook) {
    for (index, fields) in book.actions.ids().zip(entries) {
        let action = Reader { fields, checks, book, roles: &book.actions[index].roles }.action();
        if let Some(needs) = &action.needs {
            book.triggers.add_planned(index, &needs.reads);
            book.triggers.reads_game |= needs.reads.game;
            book.triggers.reads_clock |= needs.reads.clock;
        }
        for source in action.ways.iter().filter_map(|way| way.source.as_ref()) {
            book.triggers.add_planned(index, &source.reads);
        }
        book.actions[index] = action;
        fields.finish();
    }
    note_askable(entries, book);
    book.errand.may_be_retired = (0..limits::ROLES).collect();
}

/// An action can be asked for as any branch asks for it; or else, if it has a `worth`, with the asker in its first role.
fn note_askable(entries: &[Fields<'_>], book: &mut Rulebook) {
    let branches_of = |action: ActionId| {
        let kind = &book.actions[action];
        [&kind.steps, &kind.ways, &kind.fixes, &kind.instead]
    };
    let mut is_secret: Vec<bool> = book.actions.iter().map(|(_, kind)| kind.secret).collect();
    let mut open: Vec<ActionId> = book.actions.ids().filter(|action| book.actions[*action].secret).collect();
    while let Some(action) = open.pop() {
        let below = branches_of(action).into_iter().flatten().map(|branch| branch.action);
        open.extend(below.filter(|below| !std::mem::replace(&mut is_secret[below.index()], true)));
    }
    // To list what only a plot asks for would give the plot away.
    let branches = book.actions.ids().filter(|action| !is_secret[action.index()]).flat_map(branches_of);
    let open = |term: &Term| if matches!(term, Term::Slot(1..)) { Term::Anyone } else { term.clone() };
    let asked: Vec<(ActionId, Vec<Term>)> = branches
        .flatten()
        .filter(|branch| branch.asking.is_some())
        .map(|branch| (branch.action, branch.roles.iter().map(open).collect()))
        .collect();
    for (action, roles) in asked {
        if !book.actions[action].askable.contains(&roles) {
            book.actions[action].askable.push(roles);
        }
    }
    for (action, fields) in book.actions.ids().zip(entries) {
        let kind = &mut book.actions[action];
        if kind.askable.is_empty() && fields.node("worth").is_some() {
            let role = |position| if position == 0 { Term::Slot(0) } else { Term::Anyone };
            kind.askable.push((0..kind.roles.len()).map(role).collect());
        }
    }
}

pub(super) struct Reader<'a> {
    pub(super) fields: &'a Fields<'a>,
    pub(super) checks: &'a Checks,
    pub(super) book: &'a Rulebook,
    pub(super) roles: &'a [String],
}

impl Reader<'_> {
    fn compiler(&self) -> Compiler<'_> {
        Compiler::new(self.book, self.roles, &[])
    }

    fn action(&self) -> ActionKind {
        let Reader { fields, checks, book, roles } = *self;
        let plain = roles.iter().fold(as_words(fields.name), |text, role| format!("{text} {{{role}}}"));
        let mut scope = self.compiler();
        let [about, at] = ["about", "at"].map(|key| {
            fields
                .node(key)
                .and_then(|node| fields.parsed(key, |name| self.term(&Word::new(name), node.location, &scope)))
        });
        let needs = checks.condition(fields, "needs", &mut scope);
        let mut appeal = fields.weights("appeal", |name| book.dimensions.find(name));
        appeal.sort_by_key(|(dimension, _)| *dimension);
        let pull_of = |(_, emotion): (EmotionId, &EmotionKind)| Pull {
            appeal: appeal.iter().fold(0.0, |sum, (dimension, weight)| sum + weight * emotion.weight(*dimension)),
            rate: emotion.rate,
            dimensions: emotion.dimensions.iter().fold(0, |bits, (dimension, _)| bits | 1 << (dimension.index() % 32)),
        };
        let stirs = |key| stirs(&fields.table(key), roles, "me", 0.5, book);
        let retired = fields.texts("may_be_retired").into_iter().filter_map(|(name, location)| {
            let role = roles.iter().position(|role| *role == fold(name));
            fields.check(location, role.ok_or_else(|| Error::unknown("role", name, roles.iter().map(String::as_str))))
        });
        let (effects, secret) = (checks.effects(fields, &self.compiler(), true, book), fields.given_flag("secret"));
        let reported = effects.statements.iter().filter(|statement| statement.verb == "event" && secret.is_none());
        let reports = reported.filter_map(|statement| book.events.get(&statement.words.first()?.text())).collect();
        let listening = [roles, &["other".to_owned()]].concat();
        if let Some(node) = fields.node("unless").filter(|_| secret != Some(true)) {
            fields.report.error(node.location, "`unless` says when a secret is told, so it needs `secret = true`");
        }
        let action = ActionKind {
            roles: roles.to_vec(),
            says: says(fields, "says", roles).unwrap_or(plain),
            words: words(fields, roles),
            weight: fields.number("weight"),
            worth: fields.given_number("worth").unwrap_or((-fields.number("weight")).max(0.0)),
            askable: Vec::new(),
            until: checks.condition(fields, "until", &mut self.compiler()),
            unless: checks.condition(fields, "unless", &mut Compiler::new(book, &listening, &[])),
            about: about.or_else(|| (!roles.is_empty()).then_some(Term::Slot(1))),
            pulls: book.emotions.iter().filter(|_| !appeal.is_empty()).map(pull_of).collect(),
            name_hash: xxhash_rust::xxh3::xxh3_64(fields.name.as_bytes()),
            appeal,
            consider: self.considerations(&self.compiler()),
            satisfies: fields.weights("satisfies", |name| book.drives.find(name)),
            takes: fields.duration("takes"),
            risk: fields.number("risk"),
            at,
            company: fields.number("company"),
            whim: fields.number("whim"),
            needs,
            steps: self.branches("steps"),
            ways: self.branches("ways"),
            fixes: self.branches("fixes"),
            instead: self.branches("instead"),
            effects,
            hopes: stirs("hopes"),
            success: stirs("success"),
            failure: stirs("failure"),
            secret: secret.unwrap_or(false),
            reports,
            standing: fields.flag("standing"),
            judged_deeds: Vec::new(),
            may_be_retired: retired.collect(),
        };
        if !action.steps.is_empty() && !action.ways.is_empty() {
            fields
                .report
                .error(fields.location, "an action has `steps` or `ways`, not both; make the steps one of the ways");
        }
        action
    }

    pub(super) fn considerations(&self, scope: &Compiler<'_>) -> Vec<Consideration> {
        let read = |node| {
            let fields = self.fields.open("consider", node, CONSIDERATION);
            let mut compiler = scope.branch();
            let formula = fields.parsed("value", |source| compiler.value(source));
            if fields.node("value").is_none() {
                fields.report.error(fields.location, "write it as { value = \"opinion(me, who)\", weight = 0.5 }");
            }
            self.checks.reads(&fields, fields.location, &compiler.reads, &compiler.slots, true);
            let weight = fields.number("weight");
            fields.finish();
            Some(Consideration { formula: formula?, weight })
        };
        self.fields.items("consider").iter().filter_map(read).collect()
    }

    fn branches(&self, key: &'static str) -> Vec<Branch> {
        let read = |(text, location)| self.fields.check(location, self.branch(text, location));
        self.fields.texts(key).into_iter().filter_map(read).collect()
    }

    /// Reads `bribe(who)`, `ask(?friend) for friend(me, ?friend)`, or `lend(me) by who offer=pay(who)`.
    fn branch(&self, text: &str, location: Location) -> Result<Branch> {
        let (call, source) = text.split_once(" for ").map_or((text, None), |(call, source)| (call, Some(source)));
        let mut scope = self.compiler();
        let source = source.map(|source| scope.query(source)).transpose()?;
        self.checks.reads(self.fields, location, &scope.reads, &scope.slots, true);
        let parts = call.contains(" by ").then(|| Statement::parse(&format!("do {call}"))).transpose()?.flatten();
        let Some(parts) = parts.filter(|parts| parts.words.len() > 1) else {
            let (action, roles) = self.call(&Word::new(call), location, &scope)?;
            return Ok(Branch { action, roles, source, asking: None });
        };
        self.book.dealing_kinds()?;
        parts
            .follow("do ACTION by WHO [offer=ACTION] [threat=LABEL]")
            .map_err(|error| error.reworded(|message| message.replace("do ACTION", "ACTION")))?;
        let asking = Delegation {
            doer: self.term(&parts.words[2], location, &scope)?,
            offer: parts.option("offer").map(|word| self.call(word, location, &scope)).transpose()?,
            threat: parts.option("threat").map(|word| threat(word, &scope)).transpose()?,
        };
        let (action, roles) = self.call(&parts.words[0], location, &scope)?;
        Ok(Branch { action, roles, source, asking: Some(asking) })
    }

    pub(super) fn call(&self, word: &Word, location: Location, scope: &Compiler<'_>) -> Result<(ActionId, Vec<Term>)> {
        let (name, given) = word.call()?;
        let action = self.book.find_action(&name, given.len())?;
        Ok((action, given.iter().map(|word| self.term(word, location, scope)).collect::<Result<_>>()?))
    }

    fn term(&self, word: &Word, location: Location, scope: &Compiler<'_>) -> Result<Term> {
        let name = fold(&word.text()).into_owned();
        match scope.slots.iter().position(|slot| *slot == name).filter(|_| scope.is_bound(&name)) {
            Some(_) if scope.holds_news(&name) => {
                Err(Error::syntax(format!("`{name}` is news, and only an entity can fill an action's role")))
            }
            Some(slot) => Ok(Term::Slot(slot as u8)),
            None if name.starts_with('?') => Err(Error::syntax(format!(
                "nothing says who `{name}` is; add a source such as `for friend(me, {name})`"
            ))),
            None => {
                self.checks.entity(self.fields, location, &name, &scope.slots);
                Ok(Term::Named(name))
            }
        }
    }
}

fn threat(word: &Word, scope: &Compiler<'_>) -> Result<NewsTerm> {
    let name = fold(&word.text()).into_owned();
    match scope.slots.iter().position(|slot| *slot == name) {
        Some(slot) if scope.is_bound(&name) && scope.holds_news(&name) => Ok(NewsTerm::Slot(slot as u8)),
        None if !name.starts_with('?') => Ok(NewsTerm::Label(name, None)),
        _ => Err(Error::syntax(format!("`{name}` is not news; bind some with `for knows(me, EVENT(…) as ?e)`"))),
    }
}
