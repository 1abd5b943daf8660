//! Small pieces of JSON Schema, from which the rules are put together.

use serde_json::{Map, Value, json};

use crate::board::Tiling;

pub(super) fn rule(description: impl Into<String>, condition: Value, consequence: Value) -> Value {
    json!({ "description": description.into(), "if": condition, "then": consequence })
}

pub(super) fn rule_or_else(
    description: &str,
    condition: Value,
    [consequence, otherwise]: [Value; 2],
) -> Value {
    json!({ "description": description, "if": condition, "then": consequence, "else": otherwise })
}

/// An object in which a field, if it is there, fits a schema.
pub(super) fn field(name: &str, schema: Value) -> Value {
    json!({ "type": "object", "properties": { name: schema } })
}

/// An object that has a field, which fits a schema.
pub(super) fn having(name: &str, schema: Value) -> Value {
    json!({ "type": "object", "properties": { name: schema }, "required": [name] })
}

/// An object in which a field is absent or null.
pub(super) fn without(name: &str) -> Value {
    field(name, json!({ "type": "null" }))
}

/// An object in which a field holds anything but null.
pub(super) fn given(name: &str) -> Value {
    having(name, not(is(Value::Null)))
}

pub(super) fn flagged(name: &str) -> Value {
    having(name, is(true))
}

pub(super) fn unflagged(name: &str) -> Value {
    not(flagged(name))
}

/// An object in which a list is absent or empty.
pub(super) fn empty(name: &str) -> Value {
    field(name, at_most(0))
}

pub(super) fn of_kind(kinds: impl serde::Serialize) -> Value {
    having("kind", one_of(kinds))
}

pub(super) fn or_null(schema: Value) -> Value {
    any([is(Value::Null), schema])
}

pub(super) fn every(schema: Value) -> Value {
    json!({ "type": "array", "items": schema })
}

pub(super) fn some(schema: Value) -> Value {
    json!({ "type": "array", "contains": schema })
}

pub(super) fn at_least(count: usize) -> Value {
    json!({ "type": "array", "minItems": count })
}

pub(super) fn at_most(count: usize) -> Value {
    json!({ "type": "array", "maxItems": count })
}

pub(super) fn is(value: impl Into<Value>) -> Value {
    json!({ "const": value.into() })
}

pub(super) fn one_of(values: impl serde::Serialize) -> Value {
    json!({ "enum": values })
}

pub(super) fn not(schema: Value) -> Value {
    json!({ "not": schema })
}

pub(super) fn all(schemas: impl Into<Vec<Value>>) -> Value {
    json!({ "allOf": schemas.into() })
}

pub(super) fn any(schemas: impl Into<Vec<Value>>) -> Value {
    json!({ "anyOf": schemas.into() })
}

pub(super) fn every_player(schema: Value) -> Value {
    field("players", every(schema))
}

/// Only the first part of each.
pub(super) fn every_move(schema: Value) -> Value {
    every_player(field("moves", every(schema)))
}

pub(super) fn every_line(schema: Value) -> Value {
    field("lines", every(schema))
}

pub(super) fn on_layouts(tilings: &[Tiling]) -> Value {
    having("layout", one_of(tilings.iter().map(|tiling| tiling.name()).collect::<Vec<_>>()))
}

pub(super) fn has_added_lines() -> Value {
    having("lines", some(flagged("added")))
}

/// Named schemas, which can refer to themselves.
pub(super) struct Definitions(pub Map<String, Value>);

impl Definitions {
    /// A file in which each object in the players' rules fits a schema, however deep it lies.
    pub fn every_rule(&mut self, name: &str, schema: Value) -> Value {
        const NESTED: [&str; 12] = [
            "moves",
            "then",
            "walk",
            "requires",
            "beside",
            "when",
            "effects",
            "take_back",
            "line",
            "win",
            "lose",
            "score",
        ];
        let itself = json!({ "$ref": format!("#/$defs/{name}") });
        let nested: Map<String, Value> =
            NESTED.iter().map(|&name| (name.to_owned(), itself.clone())).collect();
        let object = json!({ "type": "object", "properties": nested, "allOf": [schema] });
        self.0.insert(name.to_owned(), any([is(Value::Null), every(itself.clone()), object]));
        field("players", itself)
    }
}
