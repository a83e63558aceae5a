//! The auxiliaries that each tense puts before an English verb.

use crate::ground::meaning::Tense;
use crate::speech::english_verbs::Form;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Agreement {
    /// I am.
    First,
    /// She is.
    Third,
    /// You, we and they are.
    Plural,
}

/// What a tense is asked to do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mood<'a> {
    pub(super) tense: Tense,
    pub(super) agreement: Agreement,
    pub(super) negated: bool,
    pub(super) question: bool,
    /// The template's own, as in "{a} can swim".
    pub(super) modal: Option<&'a str>,
    /// The template's "have" is an auxiliary, as in "{a} have forgiven {b}".
    pub(super) is_perfect: bool,
}

/// "Could", "have" and "snuck".
#[derive(Debug)]
pub(super) struct Auxiliaries<'a> {
    /// The one that takes "not", and comes before the subject in a question.
    pub(super) operator: Option<&'a str>,
    pub(super) others: &'static str,
    /// `None` when the verb is "be" and is itself the operator.
    pub(super) form: Option<Form>,
}

impl<'a> Mood<'a> {
    pub(super) fn auxiliaries(&self, verb: &str) -> Auxiliaries<'a> {
        let (is, was, does) = match self.agreement {
            Agreement::First => ("am", "was", "do"),
            Agreement::Third => ("is", "was", "does"),
            Agreement::Plural => ("are", "were", "do"),
        };
        let has = if self.agreement == Agreement::Third { "has" } else { "have" };
        let needs_do = self.negated || self.question;
        let (operator, others, form) = match (self.tense, self.modal) {
            (Tense::Infinitive, Some("can")) => (None, "be able to", Some(Form::Base)),
            (Tense::Gerund, Some("can")) => (None, "being able to", Some(Form::Base)),
            (Tense::Future, Some("can")) => (Some("will"), "be able to", Some(Form::Base)),
            (Tense::Past | Tense::PastProgressive, Some("can")) => (Some("could"), "", Some(Form::Base)),
            (Tense::Past | Tense::PastProgressive, Some(modal)) => (Some(modal), "have", Some(Form::PastParticiple)),
            (Tense::Present | Tense::Progressive, Some(modal)) => (Some(modal), "", Some(Form::Base)),
            (Tense::Present | Tense::Perfect, _) if self.is_perfect => (Some(has), "", None),
            (Tense::Past, _) if self.is_perfect => (Some("had"), "", None),
            (Tense::Perfect, _) => (Some(has), "", Some(Form::PastParticiple)),
            (Tense::Present, _) if verb == "be" => (Some(is), "", None),
            (Tense::Present, _) if needs_do => (Some(does), "", Some(Form::Base)),
            (Tense::Present, _) if self.agreement == Agreement::Third => (None, "", Some(Form::Third)),
            (Tense::Present | Tense::Infinitive, _) => (None, "", Some(Form::Base)),
            (Tense::Past, _) if verb == "be" => (Some(was), "", None),
            (Tense::Past, _) if needs_do => (Some("did"), "", Some(Form::Base)),
            (Tense::Past, _) => (None, "", Some(Form::Past)),
            (Tense::Progressive, _) => (Some(is), "", Some(Form::PresentParticiple)),
            (Tense::PastProgressive, _) => (Some(was), "", Some(Form::PresentParticiple)),
            (Tense::PastPerfect, _) => (Some("had"), "", Some(Form::PastParticiple)),
            (Tense::Future, _) => (Some("will"), "", Some(Form::Base)),
            (Tense::Can, _) => (Some("can"), "", Some(Form::Base)),
            (Tense::WasAble, _) if !self.negated => (Some(was), "able to", Some(Form::Base)),
            (Tense::Could | Tense::WasAble, _) => (Some("could"), "", Some(Form::Base)),
            (Tense::CouldHave, _) => (Some("could"), "have", Some(Form::PastParticiple)),
            (Tense::WouldHave, _) => (Some("would"), "have", Some(Form::PastParticiple)),
            (Tense::Stopped, _) if needs_do => (Some("did"), "stop", Some(Form::PresentParticiple)),
            (Tense::Stopped, _) => (None, "stopped", Some(Form::PresentParticiple)),
            (Tense::Gerund, _) => (None, "", Some(Form::PresentParticiple)),
        };
        Auxiliaries { operator, others, form }
    }

    /// The operator as it is spoken, with its "not".
    pub(super) fn spoken(&self, operator: &str) -> String {
        match operator {
            _ if !self.negated => operator.to_owned(),
            "am" if self.question => "aren't".to_owned(),
            "am" | "may" | "might" => format!("{operator} not"),
            "will" => "won't".to_owned(),
            "can" => "can't".to_owned(),
            _ => format!("{operator}n't"),
        }
    }
}

/// How a spoken operator joins the pronoun before it.
pub(super) fn contraction(operator: &str) -> Option<&'static str> {
    match operator {
        "am" => Some("'m"),
        "am not" => Some("'m not"),
        "are" => Some("'re"),
        "is" => Some("'s"),
        "will" => Some("'ll"),
        _ => None,
    }
}
