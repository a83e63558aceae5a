//! A writer's own answers.

use super::checks::Checks;
use super::rules::read_offer;
use crate::Asking;
use crate::Error;
use crate::content::compile::Compiler;
use crate::content::load::Fields;
use crate::content::rulebook::Asked;
use crate::content::rulebook::Rulebook;
use crate::content::rulebook::WrittenLine;
use crate::ground::error::Result;
use crate::ground::names::fold;
use crate::ground::syntax::expression::Expression;
use crate::ground::vetting::pick;
use crate::syntax::expression::parse_expression;

pub(super) fn read(fields: &Fields<'_>, checks: &Checks, book: &Rulebook) -> WrittenLine {
    let mut compiler = Compiler::new(book, &["other".to_owned()], &[]);
    let question = fields.parsed("question", |text| question(text, book, &mut compiler));
    match fields.node("question") {
        // A name there may as well be a label, which only play brings about.
        Some(_) => compiler.reads.entities.clear(),
        None => {
            fields.report.error(fields.location, "`question` is missing; give one such as \"about ?who\" or \"why\"")
        }
    }
    let offer = read_offer(fields, &mut compiler, question.is_some(), checks, book);
    let (asking, about) = question.unzip();
    WrittenLine {
        asking,
        about: about.unwrap_or_default(),
        specificity: compiler.reads.specificity,
        slots: compiler.slots,
        offer,
    }
}

fn question(text: &str, book: &Rulebook, compiler: &mut Compiler<'_>) -> Result<(Asking, Asked)> {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    let asking = pick("the question", &word.replace('_', "-"), &Asking::NAMES)?;
    if rest.trim().is_empty() {
        return Ok((asking, Asked::Anything));
    }
    let (name, arguments) = match parse_expression(rest)? {
        _ if matches!(asking, Asking::News | Asking::Feeling) => {
            return Err(Error::syntax(format!("`{word}` is about nothing in particular; write it alone")));
        }
        Expression::Call(name, arguments) => (name, arguments),
        Expression::Word(name) if asking.is_of_plans() => (name, Vec::new()),
        _ if asking.is_of_plans() => return Err(Error::syntax(format!("write it as: {word} ACTION"))),
        subject => return Ok((asking, Asked::Subject(compiler.given(&subject)?))),
    };
    compiler.reads.specificity += 1;
    if !asking.is_of_plans() {
        return Ok((asking, Asked::News(compiler.trigger(rest)?)));
    }
    let action = book.find_action(&fold(&name), arguments.len())?;
    let roles = arguments.iter().map(|(_, role)| compiler.given(role)).collect::<Result<_>>()?;
    Ok((asking, Asked::Action(action, roles)))
}
