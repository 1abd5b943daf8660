//! A text's colours, as semantic tokens.

use gen_lsp_types::{Position, SemanticToken, SemanticTokens, SemanticTokensLegend};

use super::lines::Lines;
use crate::syntax::{self, Kind, Meaning};

pub(super) const TYPES: [&str; 9] = [
    "keyword",
    "variable",
    "type",
    "enumMember",
    "property",
    "number",
    "string",
    "operator",
    "comment",
];

/// The only modifier.
pub(super) const DECLARATION: &str = "declaration";

fn type_of(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Keyword => "keyword",
        Kind::Name(meaning) | Kind::Definition(meaning) => match meaning {
            Meaning::Region | Meaning::Curve => "variable",
            Meaning::Colour => "type",
            Meaning::Cell => "property",
        },
        Kind::Direction => "enumMember",
        Kind::Number | Kind::Unit => "number",
        Kind::Text | Kind::Symbol | Kind::PictureRow => "string",
        Kind::Times | Kind::Sign => "operator",
        Kind::Comment => "comment",
        Kind::Open | Kind::Close | Kind::Comma | Kind::Broken => return None,
    })
}

/// Those whose type is in the legend. None spans lines or overlaps another.
pub(super) fn of(text: &str, legend: &SemanticTokensLegend) -> SemanticTokens {
    let lines = Lines::new(text);
    let marks_declarations = !legend.token_modifiers.is_empty();
    let mut data = Vec::new();
    let mut previous = Position::default();
    for token in syntax::tokens(text) {
        let name = type_of(token.kind);
        let Some(index) = legend.token_types.iter().position(|known| Some(known.as_str()) == name)
        else {
            continue;
        };
        let start = lines.position(token.span.start);
        let counted_from = if start.line == previous.line { previous.character } else { 0 };
        data.push(SemanticToken {
            delta_line: start.line - previous.line,
            delta_start: start.character - counted_from,
            length: token.text(text).encode_utf16().count() as u32,
            token_type: index as u32,
            token_modifiers_bitset: u32::from(
                marks_declarations && matches!(token.kind, Kind::Definition(_)),
            ),
        });
        previous = start;
    }
    SemanticTokens { result_id: None, data }
}
