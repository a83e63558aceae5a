//! Conditions with their names resolved, ready to be solved.

use crate::ground::ids::{Entity, Sort};
use crate::ground::limits;
use crate::ground::numbers::{ActionId, ClassId, ContentId, DimensionId, DriveId, EventKindId, RelationId};
use crate::ground::syntax::expression::{Comparison, Operator};
use crate::ground::value::Value;

/// `other` has a slot beyond the limit, since the writer of a condition did not choose it.
pub(super) const SLOTS: usize = limits::VARIABLES + 1;

/// Who fills each role and variable of a condition. [`Entity::NOBODY`] is not yet bound.
pub(crate) type Bindings = [Entity; SLOTS];

pub(crate) const UNBOUND: Bindings = [Entity::NOBODY; SLOTS];

/// `me` in the first slot, and `roles` after it.
pub(crate) fn bind(me: Entity, roles: &[Entity]) -> Bindings {
    let mut bindings = UNBOUND;
    bindings[0] = me;
    for (slot, role) in bindings[1..].iter_mut().zip(roles) {
        *slot = *role;
    }
    bindings
}

/// What a piece of news is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Event(EventKindId),
    Relation(RelationId),
}

impl Kind {
    /// The bit of the tag that all relations have.
    pub(crate) const RELATION_TAGS: [u64; 4] = [0, 0, 0, 1 << 63];

    /// One byte to search for. Kinds of event share one only when there are very many, and all relations do.
    #[inline]
    pub(crate) fn tag(self) -> u8 {
        if let Kind::Event(kind) = self { (kind.index() % 255) as u8 } else { u8::MAX }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term {
    Slot(u8),
    /// An id, looked up when the condition is solved, since the entity may be added later.
    Named(String),
    Anyone,
}

/// An event or secret relation with some of its roles filled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pattern {
    pub(crate) kind: Kind,
    /// One bit for the [tag](Kind::tag) of each kind that fits.
    pub(crate) tags: [u64; 4],
    pub(crate) roles: Vec<(usize, Term)>,
    /// The terms that every kind which fits has as its actor, and as its target.
    pub(crate) parties: [Option<Term>; 2],
    /// The roles that hold news, by name.
    pub(crate) news_roles: Vec<NewsRolePattern>,
    /// The variable that holds the news itself.
    pub(crate) slot: Option<u8>,
}

/// What a role that holds news or an action must hold. One name can be both a kind of event and an action.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NewsRolePattern {
    pub(crate) name: String,
    pub(crate) news: Option<NewsTerm>,
    pub(crate) action: Option<ActionPattern>,
}

/// An action with some of its roles filled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ActionPattern {
    pub(crate) action: ActionId,
    pub(crate) roles: Vec<(usize, Term)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NewsTerm {
    /// With any variable that holds it.
    Label(String, Option<u8>),
    Pattern(Pattern),
    Slot(u8),
}

#[derive(Clone, Debug, PartialEq)]
#[allow(
    clippy::large_enum_variant,
    reason = "comparisons are the commonest parts, and are read without following a pointer"
)]
pub(crate) enum Test {
    All(Vec<Test>),
    Any(Vec<Test>),
    Not(Box<Test>),
    Related {
        kind: RelationId,
        from: Term,
        to: Term,
    },
    /// Membership at any depth of groups within groups.
    Within {
        member: Term,
        group: Term,
    },
    Knows {
        knower: Term,
        news: NewsTerm,
        teller: Option<Term>,
    },
    Disbelieves {
        knower: Term,
        news: NewsTerm,
    },
    ThinksKnows {
        thinker: Term,
        other: Term,
        news: NewsTerm,
    },
    /// With no `action`, any will do.
    Promised {
        giver: Term,
        taker: Term,
        action: Option<ActionPattern>,
    },
    /// It is in the history, and is true.
    Happened(NewsTerm),
    IsSort(Sort, Term),
    IsClass(ClassId, Term),
    Retired(Term),
    /// `free` are the slots to try every entity in, should they still be unbound.
    Compare {
        left: Formula,
        comparison: Comparison,
        right: Formula,
        free: Vec<u8>,
    },
    Holds {
        formula: Formula,
        free: Vec<u8>,
    },
}

impl Test {
    /// The tests that must all hold for it to.
    #[inline]
    pub(crate) fn parts(&self) -> &[Test] {
        if let Test::All(parts) = self { parts } else { std::slice::from_ref(self) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Formula {
    Constant(Value),
    Entity(Term),
    Attribute(Term, String),
    Opinion(Term, Term),
    Care(Term, Term),
    Hops(Term, Term),
    Feels {
        feeler: Term,
        dimension: DimensionId,
        subject: Term,
    },
    Recalls {
        feeler: Term,
        dimension: DimensionId,
        subject: Term,
        peak: bool,
    },
    Mood(Term, DimensionId),
    Certainty(Term, NewsTerm),
    Drive(Term, DriveId),
    /// What one deed now adds to the opinion of its doer.
    Judgement(Term, NewsTerm),
    /// `strength`, `polarity`, `regularity` or a custom attribute of a relation.
    OfRelation {
        from: Term,
        kind: RelationId,
        to: Term,
        key: String,
    },
    Count(Box<Test>),
    /// The value for each match, added up or averaged.
    Total {
        value: Box<Formula>,
        over: Box<Test>,
        is_mean: bool,
    },
    /// Its event's number, by which two variables compare.
    News(NewsTerm),
    /// In days.
    Age(NewsTerm),
    Before(NewsTerm, NewsTerm),
    LedTo(NewsTerm, NewsTerm),
    Day,
    Hour,
    Chance(Box<Formula>),
    Reputation {
        subject: Term,
        group: Term,
    },
    /// 1 if the test holds, else 0.
    Whether(Box<Test>),
    Game(String, Vec<Formula>),
    Calculate(Box<Formula>, Operator, Box<Formula>),
}

#[derive(Clone, Debug)]
pub(crate) struct Query {
    pub(crate) test: Test,
    pub(crate) order: Option<(Formula, bool)>,
    pub(crate) limit: Option<usize>,
    /// The name of each slot: `me`, roles, then `?variables`.
    pub(crate) slots: Vec<String>,
    /// The slots of the variables that a match reports.
    pub(crate) outputs: Vec<u8>,
    pub(crate) reads: Reads,
}

impl Query {
    /// Each variable that a match fills, without its `?`. One that holds news is an [`Entity::for_event`].
    pub(crate) fn variables(&self, row: &Bindings) -> Vec<(String, Entity)> {
        let variable =
            |slot: &u8| Some((self.slots[usize::from(*slot)][1..].to_owned(), row[usize::from(*slot)].known()?));
        self.outputs.iter().filter_map(variable).collect()
    }
}

/// What a condition depends on, so that it is checked again only when that may have changed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reads {
    /// One bit for each slot that it mentions.
    pub(crate) slots: u32,
    /// Ids that it names.
    pub(crate) entities: Vec<String>,
    pub(crate) labels: Vec<String>,
    /// Attributes of anyone but `me`, each with the id of its owner if that is fixed.
    pub(crate) attributes: Vec<(Option<String>, String)>,
    /// The kinds of relation that it reads where `me` is no party. `None` is any kind.
    pub(crate) others_relations: Vec<Option<RelationId>>,
    /// It asks what sort something is, so it may find an entity that has only just been added.
    pub(crate) cast: bool,
    /// The attributes that it reads, and whether it reads relations, of entities that it has to search for.
    pub(crate) far_attributes: Vec<String>,
    pub(crate) far_relations: bool,
    /// It reads values that the game supplies.
    pub(crate) game: bool,
    /// It can change by the passing of time alone, however long the world has been quiet.
    pub(crate) clock: bool,
    /// It asks what only the all-seeing know.
    pub(crate) truth: bool,
    /// One bit for each slot that may well stand for someone retired: the target of some news, or one tested for it.
    pub(crate) retirable: u32,
    /// It asks about the inside of a mind other than that of `me`.
    pub(crate) other_minds: bool,
    /// How many things it tests. Among reactions, the most specific wins.
    pub(crate) specificity: u32,
}
