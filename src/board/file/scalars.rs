//! The board file's numbers and names, each with the schema that describes what the reader takes.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{limits, text};

/// An integer. To JSON Schema, and so to the reader, `7.0` and `7e0` are other ways to write `7`.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Whole<T = u32>(pub T);

impl<T> Whole<T> {
    pub fn get(self) -> T {
        self.0
    }
}

fn greatest<T>() -> u64 {
    u64::MAX >> (64 - 8 * size_of::<T>())
}

impl<'de, T: TryFrom<u64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = serde_json::Number::deserialize(deserializer)?;
        let spelt_as_float = number.as_f64().filter(|float| *float >= 0.0 && float.fract() == 0.0);
        let whole = number.as_u64().or(spelt_as_float.map(|float| float as u64));
        match whole.map(T::try_from) {
            Some(Ok(whole)) => Ok(Self(whole)),
            _ => Err(D::Error::custom(format!(
                "{number} is not a whole number from 0 to {}",
                greatest::<T>()
            ))),
        }
    }
}

impl<T> JsonSchema for Whole<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Whole".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let greatest = greatest::<T>();
        let mut schema = json_schema!({ "type": "integer", "minimum": 0 });
        // A greater bound is not exact as a double, and only `version` has room for one.
        if greatest <= u32::MAX.into() {
            schema.insert("maximum".to_owned(), greatest.into());
        }
        schema
    }
}

/// From 1 to 65535.
const ROW_OR_FLOOR: &str =
    "0*([1-9][0-9]{0,3}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])";

/// Column letters, a row number and, above floor 1, a dot and the floor.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(extend("pattern" = format!(r"^[A-Za-z]{{1,3}}{ROW_OR_FLOOR}(\.{ROW_OR_FLOOR})?$")))]
pub(super) struct CellName(pub String);

/// Cells in order, none of them twice.
#[derive(JsonSchema)]
#[schemars(extend("minItems" = 1, "maxItems" = limits::CELLS, "uniqueItems" = true))]
#[expect(dead_code, reason = "it is only a schema")]
pub(super) struct Path(Vec<CellName>);

/// What a [`Word`] is made of.
const LETTER: &str = r"[^\u0000-\u0020\u007F-\u009F\u2028-\u202E\u2066-\u2069\uFFFE\uFFFF]";

/// The name or symbol of a colour or a kind: printable characters, without spaces.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(extend("pattern" = format!("^{LETTER}+$")))]
pub(super) struct Word(pub String);

impl Word {
    pub fn is_valid(&self) -> bool {
        !self.0.is_empty() && !self.0.contains(|c| text::is_unprintable(c) || c == ' ')
    }
}

/// A colour, for all its marbles. Since version 2 also a colour, a space and a kind: "dark king".
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(extend("pattern" = format!("^{LETTER}+( {LETTER}+)?$")))]
pub(super) struct Marbles(pub String);

impl Marbles {
    pub fn colour_and_kind(&self) -> (&str, Option<&str>) {
        self.0.split_once(' ').map_or((&self.0, None), |(colour, kind)| (colour, Some(kind)))
    }
}

/// A variant's name. It may go into a file's name, so its only signs in ASCII are `_` and `-`.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(extend("pattern" = r"^[^\u0000-,./:-@\[-\^`{-\u009F\u2028-\u202E\u2066-\u2069\uFFFE\uFFFF]+$"))]
pub(super) struct VariantName(pub String);

impl VariantName {
    pub fn is_valid(&self) -> bool {
        let is_sign = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && c != '_' && c != '-';
        !self.0.is_empty() && !self.0.contains(|c| text::is_unprintable(c) || is_sign(c))
    }
}

/// Written as "#rrggbb". Any CSS colour that is not wholly transparent is read.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(extend("pattern" = paint_pattern()))]
pub(super) struct Paint(pub String);

/// All that `csscolorparser` asks, but for the arguments of a function such as `rgb(…)`.
fn paint_pattern() -> String {
    const BLANKS: &str = r"[\t-\r \u0085\u00A0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]*";
    const DIGIT: &str = "[0-9A-Fa-f]";
    const NOT_ZERO: &str = "[1-9A-Fa-f]";
    const FUNCTIONS: [&str; 12] = [
        "rgb", "rgba", "hsl", "hsla", "hwb", "hwba", "hsv", "hsva", "lab", "lch", "oklab", "oklch",
    ];
    let hex = format!("#?({DIGIT}{{3}}{NOT_ZERO}?|{DIGIT}{{6}}({NOT_ZERO}{DIGIT}|0{NOT_ZERO})?)");
    let function = format!(r"({}){BLANKS}\([\u0000-\u007F]+\)", in_any_case(FUNCTIONS));
    let names = in_any_case(csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str()));
    format!("^{BLANKS}({hex}|{function}|{names}){BLANKS}$")
}

/// A pattern for any one of the words. JSON Schema's patterns have no flag for ignoring case.
fn in_any_case<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    let either = |letter: char| format!("[{letter}{}]", letter.to_ascii_uppercase());
    words
        .into_iter()
        .map(|word| word.chars().map(either).collect::<String>())
        .collect::<Vec<_>>()
        .join("|")
}
