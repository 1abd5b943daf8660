//! A text's colours, as semantic tokens.

use gen_lsp_types::{SemanticToken, SemanticTokens, SemanticTokensLegend};

use super::positions::Positions;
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
            Meaning::Region | Meaning::Curve | Meaning::Variant => "variable",
            Meaning::Colour | Meaning::Kind => "type",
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
    let positions = Positions::new(text);
    let marks_declarations = !legend.token_modifiers.is_empty();
    let mut data = Vec::new();
    let mut previous_start = 0;
    let mut previous_line = 0;
    for token in syntax::tokens(text) {
        let Some(token_type) = index_in(legend, token.kind) else { continue };
        let start = token.span.start;
        let since_previous = &text[previous_start..start];
        // A token is placed from the one before it, so only the first of a line is looked up.
        let (line, delta_start) = if since_previous.contains(['\n', '\r']) {
            let position = positions.position(start);
            (position.line, position.character)
        } else {
            (previous_line, utf16_length(since_previous))
        };
        let is_declaration = marks_declarations && matches!(token.kind, Kind::Definition(_));
        data.push(SemanticToken {
            delta_line: line - previous_line,
            delta_start,
            length: utf16_length(token.text(text)),
            token_type,
            token_modifiers_bitset: u32::from(is_declaration),
        });
        previous_start = start;
        previous_line = line;
    }
    SemanticTokens { result_id: None, data }
}

fn index_in(legend: &SemanticTokensLegend, kind: Kind) -> Option<u32> {
    let name = type_of(kind)?;
    legend.token_types.iter().position(|known| known == name).map(|index| index as u32)
}

fn utf16_length(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}
