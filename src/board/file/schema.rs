//! The board file's JSON Schema: what the wire types say of each field, and the rules that tie
//! one field to another. `tests/suite/schema.rs` holds it to what the reader takes.

use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, RestrictFormats};
use serde_json::{Value, json};

use super::wire::{self, Heading};
use crate::board::{Direction, Directions, Tiling, Wrap};
use crate::{limits, text};

/// The JSON Schema of the board file that this version writes.
pub fn schema() -> String {
    let settings = SchemaSettings::draft2020_12()
        .with_transform(RestrictFormats::default())
        .with_transform(RecursiveTransform(spell_out_optional_integer));
    let mut schema = settings.into_generator().into_root_schema_for::<wire::BoardFile>().to_value();
    let rules = [layout_rules(), frame_rules(), player_rules(), vec![floor_rule(), version_rule()]];
    schema["allOf"] = rules.concat().into();
    schema["$defs"]["Line"]["allOf"] = json!([added_line_rule()]);
    schema["$defs"]["Region"]["allOf"] = json!([tint_rule()]);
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

fn rule_or_else(
    description: &str,
    condition: Value,
    [consequence, otherwise]: [Value; 2],
) -> Value {
    json!({ "description": description, "if": condition, "then": consequence, "else": otherwise })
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

/// An object in which a field is absent or null.
fn without(name: &str) -> Value {
    field(name, json!({ "type": "null" }))
}

fn flagged(name: &str) -> Value {
    having(name, is(true))
}

fn any(schemas: impl Into<Vec<Value>>) -> Value {
    json!({ "anyOf": schemas.into() })
}

fn every_line(schema: Value) -> Value {
    field("lines", every(schema))
}

fn has_added_lines() -> Value {
    having("lines", some(flagged("added")))
}

/// The counterpart of `versions::novelty`.
fn version_rule() -> Value {
    let unflagged = |name| not(flagged(name));
    let consequences = [
        not(on_layouts(&[Tiling::Points, Tiling::Tiles])),
        all(["translations", "variant", "labels"].map(|list| field(list, at_most(0)))),
        all(["frame", "first"].map(without)),
        not(has_added_lines()),
        field("regions", every(all([without("paint"), unflagged("unmarked")]))),
        every_move(field("kind", not(is("fly")))),
        field("print", all(["chequered", "points", "no_names"].map(unflagged))),
    ];
    rule("Version 1 has nothing that came later.", having("version", is(1)), all(consequences))
}

fn layout_rules() -> Vec<Value> {
    use Tiling::{Arcs, Free, Hex, Points, Rings, Square, Tiles, Triangles};
    let is_long = || having("cells", at_least(2));
    let is_polygon = all([having("shape", is("polygon")), having("corners", at_least(3))]);
    let is_no_polygon = all([field("shape", not(is("polygon"))), field("corners", at_most(0))]);
    vec![
        heading_rule(&[Square, Rings, Points]),
        heading_rule(&[Hex, Triangles]),
        heading_rule(&[Arcs, Free, Tiles]),
        axis_rule(&[Square, Rings]),
        axis_rule(&[Hex, Triangles]),
        rule(
            "Unless sides meet, a square or hex layout's own lines cannot come round.",
            all([on_layouts(&[Square, Hex]), without("frame")]),
            every_line(any([flagged("added"), not(all([flagged("closed"), is_long()]))])),
        ),
        rule(
            "Among points, a line of the layout's own joins some, and cannot come round.",
            on_layouts(&[Points]),
            every_line(any([flagged("added"), all([is_long(), not(flagged("closed"))])])),
        ),
        rule_or_else(
            "The cells of a tiling are polygons, and no others are.",
            on_layouts(&[Tiles]),
            [is_polygon, is_no_polygon].map(|shape| field("cells", every(shape))),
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

fn frame_rules() -> Vec<Value> {
    let wraps = || any(["wrap_east_west", "wrap_north_south"].map(flagged));
    let is_framed = || having("frame", json!({ "type": "object" }));
    let wide_enough = |(sides, size)| {
        rule(
            format!("Sides that meet have at least {} {size} between them.", Wrap::LEAST_ACROSS),
            having("frame", flagged(sides)),
            field("frame", field(size, json!({ "minimum": Wrap::LEAST_ACROSS }))),
        )
    };
    let mut rules = vec![rule_or_else(
        "Points have a frame whose sides do not meet. Squares may have one whose sides do.",
        on_layouts(&[Tiling::Points]),
        [
            all([is_framed(), field("frame", not(wraps()))]),
            any([without("frame"), all([on_layouts(&[Tiling::Square]), field("frame", wraps())])]),
        ],
    )];
    rules.extend([("wrap_east_west", "columns"), ("wrap_north_south", "rows")].map(wide_enough));
    rules
}

fn layout_names(tilings: &[Tiling]) -> String {
    text::join(tilings.iter().map(|tiling| tiling.name()), "and")
}

/// For layouts that have the same headings.
fn heading_rule(tilings: &[Tiling]) -> Value {
    let own = tilings[0].any();
    let among =
        |headings: Directions| one_of(headings.iter().map(Heading::new).collect::<Vec<_>>());
    let rules_keep_to = |headings: Directions| {
        let goals = every(every(field("along", every(among(headings)))));
        let directed = field("directions", every(among(headings)));
        all([
            every_move(directed.clone()),
            every_move(field("walk", any([is(Value::Null), directed]))),
            every_player(all([field("win", goals.clone()), field("lose", goals)])),
        ])
    };
    let with_added = own.union(Directions::only(None));
    let consequences = [
        every_line(any([flagged("added"), field("heading", among(own))])),
        rule_or_else(
            "Rules may follow added lines, if there are any.",
            has_added_lines(),
            [with_added, own].map(rules_keep_to),
        ),
    ];
    let description = format!("The headings of {} layouts.", layout_names(tilings));
    rule(description, on_layouts(tilings), all(consequences))
}

/// For layouts that have the same headings, and a line along each through every cell.
fn axis_rule(tilings: &[Tiling]) -> Value {
    let axes = tilings[0].any().iter().flatten().filter(|&direction| direction < Direction::South);
    let has_line = |axis: Direction| {
        let either_way = [axis, axis.opposite()].map(Some).map(Heading::new);
        field("lines", some(having("heading", one_of(either_way))))
    };
    let description = format!("On {} layouts, lines run every way.", layout_names(tilings));
    rule(description, on_layouts(tilings), all(axes.map(has_line).collect::<Vec<_>>()))
}

fn player_rules() -> Vec<Value> {
    let somebody_has = |name, schema| field("players", some(having(name, schema)));
    let has_loser = somebody_has("lose", at_least(1));
    let has_score = somebody_has("score", json!({ "type": "object" }));
    let has_loser_or_score = any([has_loser, has_score]);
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
        "On a board with floors, marbles are only placed and lifted; no frame, no added line.",
        having("cells", some(rests_on_others())),
        all([
            every_move(field("kind", one_of(["place", "lift"]))),
            without("frame"),
            not(has_added_lines()),
        ]),
    )
}

fn support_rule() -> Value {
    let is_upstairs =
        having("name", json!({ "type": "string", "pattern": r"\.0*([2-9]|[1-9][0-9]+)$" }));
    let supports = [rests_on_others(), not(rests_on_others())];
    rule_or_else("A cell rests on others if it is above floor 1.", is_upstairs, supports)
}

fn added_line_rule() -> Value {
    rule(
        "An added line has no compass heading and no bend.",
        flagged("added"),
        all([field("heading", is("along")), without("bend")]),
    )
}

fn tint_rule() -> Value {
    rule("An unmarked region has no paint.", flagged("unmarked"), without("paint"))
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
            without("from"),
        ),
        rule(
            "A sidestep cannot use added lines.",
            having("kind", is("sidestep")),
            field("directions", every(not(is("along")))),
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
