//! The board file's JSON Schema: what the wire types say of each field, and the rules that tie
//! one field to another. `tests/suite/schema.rs` holds it to what the reader takes.

use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, RestrictFormats};
use serde_json::{Value, json};

use super::wire::{self, Heading};
use crate::board::{Direction, Tiling};
use crate::limits;

/// The JSON Schema of the board file that this version writes.
pub fn schema() -> String {
    let settings = SchemaSettings::draft2020_12()
        .with_transform(RestrictFormats::default())
        .with_transform(RecursiveTransform(spell_out_optional_integer));
    let mut schema = settings.into_generator().into_root_schema_for::<wire::BoardFile>().to_value();
    schema["allOf"] = [layout_rules(), player_rules(), vec![floor_rule()]].concat().into();
    schema["$defs"]["Move"]["allOf"] = move_rules().into();
    schema["$defs"]["Cell"]["allOf"] = json!([support_rule()]);
    format!("{schema:#}\n")
}

/// It means the same, but some validators refuse `1.0` where `integer` stands in a list of types.
fn spell_out_optional_integer(schema: &mut Schema) {
    if schema.get("type") == Some(&json!(["integer", "null"])) {
        schema.remove("type");
        schema.insert("anyOf".to_owned(), json!([{ "type": "integer" }, { "type": "null" }]));
    }
}

fn rule(description: impl Into<String>, condition: Value, consequence: Value) -> Value {
    json!({ "description": description.into(), "if": condition, "then": consequence })
}

/// An object in which a field, if it is there, fits a schema.
fn field(name: &str, schema: Value) -> Value {
    json!({ "type": "object", "properties": { name: schema } })
}

/// An object that has a field, which fits a schema.
fn having(name: &str, schema: Value) -> Value {
    json!({ "type": "object", "properties": { name: schema }, "required": [name] })
}

fn every(schema: Value) -> Value {
    json!({ "type": "array", "items": schema })
}

fn some(schema: Value) -> Value {
    json!({ "type": "array", "contains": schema })
}

fn at_least(count: usize) -> Value {
    json!({ "type": "array", "minItems": count })
}

fn at_most(count: usize) -> Value {
    json!({ "type": "array", "maxItems": count })
}

fn is(value: impl Into<Value>) -> Value {
    json!({ "const": value.into() })
}

fn one_of(values: impl serde::Serialize) -> Value {
    json!({ "enum": values })
}

fn not(schema: Value) -> Value {
    json!({ "not": schema })
}

fn all(schemas: impl Into<Vec<Value>>) -> Value {
    json!({ "allOf": schemas.into() })
}

fn every_player(schema: Value) -> Value {
    field("players", every(schema))
}

fn every_move(schema: Value) -> Value {
    every_player(field("moves", every(schema)))
}

fn on_layouts(tilings: &[Tiling]) -> Value {
    having("layout", one_of(tilings.iter().map(|tiling| tiling.name()).collect::<Vec<_>>()))
}

fn layout_rules() -> Vec<Value> {
    use Tiling::{Arcs, Free, Hex, Rings, Square, Triangles};
    vec![
        heading_rule([Square, Rings]),
        heading_rule([Hex, Triangles]),
        heading_rule([Arcs, Free]),
        rule(
            "On square and hex layouts, a line of several cells cannot come round.",
            on_layouts(&[Square, Hex]),
            field(
                "lines",
                every(not(all([having("closed", is(true)), having("cells", at_least(2))]))),
            ),
        ),
        rule(
            "Sidesteps and turns need a square or hex layout.",
            not(on_layouts(&[Square, Hex])),
            every_move(field("kind", not(one_of(["sidestep", "turn"])))),
        ),
        rule(
            "Taking back needs a square layout.",
            not(on_layouts(&[Square])),
            every_player(field("take_back", at_most(0))),
        ),
    ]
}

/// For two layouts that have the same headings.
fn heading_rule(tilings: [Tiling; 2]) -> Value {
    let directions = tilings[0].any();
    let heading = one_of(directions.iter().map(Heading::new).collect::<Vec<_>>());
    let goals = every(every(field("along", every(heading.clone()))));
    let directed = field("directions", every(heading.clone()));
    let mut consequences = vec![
        field("lines", every(field("heading", heading))),
        every_move(directed.clone()),
        every_move(field("walk", json!({ "anyOf": [is(Value::Null), directed] }))),
        every_player(all([field("win", goals.clone()), field("lose", goals)])),
    ];
    let axes = directions.iter().flatten().filter(|&direction| direction < Direction::South);
    for axis in axes {
        let either_way = [axis, axis.opposite()].map(Some).map(Heading::new);
        consequences.push(field("lines", some(having("heading", one_of(either_way)))));
    }
    let [first, second] = tilings.map(Tiling::name);
    rule(
        format!("The headings of {first} and {second} layouts."),
        on_layouts(&tilings),
        all(consequences),
    )
}

fn player_rules() -> Vec<Value> {
    let somebody_has = |name, schema| field("players", some(having(name, schema)));
    let has_loser = somebody_has("lose", at_least(1));
    let has_score = somebody_has("score", json!({ "type": "object" }));
    let has_loser_or_score = json!({ "anyOf": [has_loser, has_score] });
    let mut rules = vec![
        rule(
            "Without a way to win, a board needs two players, and a way to lose or a score.",
            not(somebody_has("win", at_least(1))),
            all([field("players", at_least(2)), has_loser_or_score]),
        ),
        rule(
            "An offer needs exactly two players.",
            not(having("players", all([at_least(2), at_most(2)]))),
            every_move(field("offer", is(false))),
        ),
        rule(
            "Only a puzzle is solvable or unsolvable.",
            having("players", at_least(2)),
            field("claims", every(field("kind", not(one_of(["solvable", "unsolvable"]))))),
        ),
    ];
    rules.extend((2..=limits::PLAYERS).map(|count| {
        let description = format!("{count} players need as many colours.");
        rule(description, having("players", at_least(count)), field("colours", at_least(count)))
    }));
    rules
}

fn rests_on_others() -> Value {
    having("rests_on", json!({ "type": "array" }))
}

fn floor_rule() -> Value {
    rule(
        "On a board with floors, marbles are only placed and lifted.",
        having("cells", some(rests_on_others())),
        every_move(field("kind", one_of(["place", "lift"]))),
    )
}

fn support_rule() -> Value {
    let is_upstairs =
        having("name", json!({ "type": "string", "pattern": r"\.0*([2-9]|[1-9][0-9]+)$" }));
    let mut rule =
        rule("A cell rests on others if it is above floor 1.", is_upstairs, rests_on_others());
    rule["else"] = not(rests_on_others());
    rule
}

fn move_rules() -> Vec<Value> {
    vec![
        rule(
            "An offer cannot go with a chain.",
            having("offer", is(true)),
            field("chain", is(false)),
        ),
        rule(
            "A push or shift has no `from`.",
            having("kind", one_of(["push", "shift"])),
            field("from", json!({ "type": "null" })),
        ),
        rule(
            "An insert shoves just one cell, and cannot wrap.",
            having("kind", is("insert")),
            all([field("distance", is("one")), field("edge", not(is("wraps")))]),
        ),
        rule(
            "Only a run that travels further can gather.",
            having("gather", is(true)),
            field("distance", not(is("one"))),
        ),
    ]
}
