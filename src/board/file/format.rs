//! Lays JSON out with each cell, line and rule on a text line of its own, to be kind to `diff`.

use serde_json::Value;

/// A list that lies deeper stays on one line, as a goal's conditions do.
const DEEPEST_LIST: usize = 3;

pub(super) fn format(value: &Value) -> String {
    let mut json = String::new();
    write_value(value, 0, &mut json);
    json + "\n"
}

/// Whether it is a list of more than plain values.
fn is_table(value: &Value) -> bool {
    let is_nested = |item: &Value| item.is_object() || item.is_array();
    value.as_array().is_some_and(|items| items.iter().any(is_nested))
}

fn write_value(value: &Value, depth: usize, json: &mut String) {
    match value {
        Value::Object(fields) if fields.values().any(is_table) => {
            let entries = fields.iter().map(|(key, field)| (format!("\"{key}\": "), field));
            json.push('{');
            write_entries(entries, depth, json);
            json.push('}');
        }
        Value::Array(items) if is_table(value) && depth <= DEEPEST_LIST => {
            json.push('[');
            write_entries(items.iter().map(|item| (String::new(), item)), depth, json);
            json.push(']');
        }
        _ => json.push_str(&value.to_string()),
    }
}

/// Each value on a new line, after its label.
fn write_entries<'v>(
    entries: impl Iterator<Item = (String, &'v Value)>,
    depth: usize,
    json: &mut String,
) {
    for (index, (label, value)) in entries.enumerate() {
        json.push_str(if index == 0 { "\n" } else { ",\n" });
        json.push_str(&"  ".repeat(depth + 1));
        json.push_str(&label);
        write_value(value, depth + 1, json);
    }
    json.push('\n');
    json.push_str(&"  ".repeat(depth));
}
