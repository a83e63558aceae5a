//! The values of attributes.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::vetting::vet_text;

pub(crate) type Attributes = BTreeMap<String, Value>;

/// The value of an attribute of an entity or a relation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Value {
    /// True or false.
    Flag(bool),
    /// Any finite number.
    Number(f64),
    /// Text, or the id of an entity.
    Text(String),
}

impl Value {
    pub(crate) fn is_true(&self) -> bool {
        match self {
            Value::Flag(flag) => *flag,
            Value::Number(number) => *number != 0.0,
            Value::Text(text) => !text.is_empty(),
        }
    }

    pub(crate) fn vet(&self, key: &str) -> Result<()> {
        match self {
            Value::Number(number) if !number.is_finite() => {
                Err(Error::invalid(format!("`{key}` must be a finite number, not {number}")))
            }
            Value::Text(text) => vet_text(key, text),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Flag(flag) => flag.fmt(formatter),
            Value::Number(number) => number.fmt(formatter),
            Value::Text(text) => text.fmt(formatter),
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Value {
        Value::Flag(flag)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Value {
        Value::Number(number)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Value {
        Value::Number(number.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}
