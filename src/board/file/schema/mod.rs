//! The board file's JSON Schema: what the wire types say of each field, and the rules that tie
//! one field to another. `tests/suite/schema.rs` holds it to what the reader takes.

mod layouts;
mod moves;
mod players;
mod terms;
mod versions;

use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, RestrictFormats};
use serde_json::{Map, Value, json};

use super::wire;
use terms::Definitions;

/// The JSON Schema of the board file that this version writes.
pub fn schema() -> String {
    let settings = SchemaSettings::draft2020_12()
        .with_transform(RestrictFormats::default())
        .with_transform(RecursiveTransform(spell_out_optional_integer));
    let mut schema = settings.into_generator().into_root_schema_for::<wire::BoardFile>().to_value();
    for name in ["Move", "Condition"] {
        forbid_other_fields(&mut schema["$defs"][name]);
    }
    let mut definitions = Definitions(Map::new());
    let rules = [
        layouts::layout_rules(&mut definitions),
        layouts::frame_rules(),
        players::player_rules(),
        vec![moves::turn_rule(), layouts::floor_rule(&mut definitions), versions::version_rule()],
    ];
    schema["allOf"] = rules.concat().into();
    for (name, rules) in [
        ("Cell", vec![layouts::support_rule()]),
        ("Line", vec![layouts::added_line_rule()]),
        ("Region", vec![layouts::tint_rule()]),
        ("Move", moves::move_rules()),
        ("Condition", players::condition_rules()),
        ("Score", players::score_rules()),
    ] {
        schema["$defs"][name]["allOf"] = rules.into();
    }
    for (name, definition) in definitions.0 {
        schema["$defs"][name] = definition;
    }
    format!("{schema:#}\n")
}

/// It means the same, but some validators refuse `1.0` where `integer` stands in a list of types.
fn spell_out_optional_integer(schema: &mut Schema) {
    if schema.get("type") == Some(&json!(["integer", "null"])) {
        schema.remove("type");
        schema.insert("anyOf".to_owned(), json!([{ "type": "integer" }, { "type": "null" }]));
    }
}

/// For an object that has some fields whatever its `kind`, which schemars leaves open to any.
fn forbid_other_fields(object: &mut Value) {
    let common = object["properties"].as_object().cloned().unwrap_or_default();
    for kind in object["oneOf"].as_array_mut().into_iter().flatten() {
        for name in common.keys() {
            kind["properties"][name] = true.into();
        }
        kind["additionalProperties"] = false.into();
    }
}
