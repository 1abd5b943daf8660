//! Lays JSON out with each cell, line and rule on a text line of its own, to be kind to `diff`.

use std::iter::repeat_n;

use serde_json::Value;

/// A list that lies deeper stays on one line, as a goal's conditions do.
const DEEPEST_LIST: usize = 3;

pub(super) fn format(value: &Value) -> String {
    let mut json = Vec::new();
    write_value(value, 0, &mut json);
    json.push(b'\n');
    String::from_utf8(json).unwrap_or_default()
}

/// Whether it is a list of more than plain values.
fn is_table(value: &Value) -> bool {
    let is_nested = |item: &Value| item.is_object() || item.is_array();
    value.as_array().is_some_and(|items| items.iter().any(is_nested))
}

fn write_value(value: &Value, depth: usize, json: &mut Vec<u8>) {
    match value {
        Value::Object(fields) if fields.values().any(is_table) => {
            let entries = fields.iter().map(|(key, field)| (format!("\"{key}\": "), field));
            json.push(b'{');
            write_entries(entries, depth, json);
            json.push(b'}');
        }
        Value::Array(items) if is_table(value) && depth <= DEEPEST_LIST => {
            json.push(b'[');
            write_entries(items.iter().map(|item| (String::new(), item)), depth, json);
            json.push(b']');
        }
        _ => drop(serde_json::to_writer(json, value)),
    }
}

/// Each value on a new line, after its label.
fn write_entries<'v>(
    entries: impl Iterator<Item = (String, &'v Value)>,
    depth: usize,
    json: &mut Vec<u8>,
) {
    for (index, (label, value)) in entries.enumerate() {
        json.extend(if index == 0 { "\n" } else { ",\n" }.as_bytes());
        json.extend(repeat_n(b' ', 2 * (depth + 1)));
        json.extend(label.as_bytes());
        write_value(value, depth + 1, json);
    }
    json.push(b'\n');
    json.extend(repeat_n(b' ', 2 * depth));
}
