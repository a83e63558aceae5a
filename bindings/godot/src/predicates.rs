//! Scripts' functions that conditions can call.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use godot::prelude::*;
use wherefore::{Operand, Roster, World};

use crate::conversion::Result;

thread_local! {
    /// A `Callable` cannot leave its thread and a world can, so a world's predicates hold only numbers.
    static CALLABLES: RefCell<BTreeMap<u64, Callable>> = const { RefCell::new(BTreeMap::new()) };
}

static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);

/// The predicates of one node, by name.
#[derive(Default)]
pub(crate) struct Predicates(BTreeMap<String, u64>);

fn forget(number: u64) {
    // Dropping a callable can free a node, which comes back here, so it is dropped outside the borrow.
    let _ = CALLABLES.try_with(|callables| callables.borrow_mut().remove(&number));
}

fn argument(roster: Roster<'_>, operand: Operand<'_>) -> Variant {
    match operand {
        Operand::Flag(flag) => flag.to_variant(),
        Operand::Number(number) => number.to_variant(),
        Operand::Text(text) => text.to_variant(),
        Operand::Entity(entity) => roster.id(entity).unwrap_or_default().to_variant(),
        _ => Variant::nil(),
    }
}

fn call(number: u64, operands: &[Operand<'_>], roster: Roster<'_>) -> f64 {
    let callable = CALLABLES.with_borrow(|callables| callables.get(&number).cloned());
    let Some(callable) = callable.filter(Callable::is_valid) else { return f64::NAN };
    let arguments: Vec<_> = operands.iter().map(|operand| argument(roster, *operand)).collect();
    let value = callable.call(&arguments);
    match value.get_type() {
        VariantType::BOOL | VariantType::INT | VariantType::FLOAT => value.try_to_relaxed().unwrap_or(f64::NAN),
        _ => f64::NAN,
    }
}

impl Predicates {
    pub(crate) fn define(&mut self, world: &mut World, name: &str, callable: Callable) -> Result<()> {
        if !callable.is_valid() {
            return Err(format!("the predicate for `{name}` cannot be called").into());
        }
        let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
        world.define_with(name, move |operands, roster| call(number, operands, roster))?;
        CALLABLES.with_borrow_mut(|callables| callables.insert(number, callable));
        if let Some(replaced) = self.0.insert(name.to_lowercase(), number) {
            forget(replaced);
        }
        Ok(())
    }

    pub(crate) fn define_all(&self, world: &mut World) {
        for (name, &number) in &self.0 {
            if let Err(error) = world.define_with(name, move |operands, roster| call(number, operands, roster)) {
                godot_warn!("Wherefore: {error}");
            }
        }
    }
}

impl Drop for Predicates {
    fn drop(&mut self) {
        for number in self.0.values() {
            forget(*number);
        }
    }
}
