//! Where each part of a board was written, so that later checks can point at it.

use rustc_hash::FxHashMap;

use super::colours::Palette;
use super::outline::Outline;
use crate::board::{CellSet, Direction};
use crate::diagnostic::Span;
use crate::layout::line_limit;

/// The default map knows nothing, which suits a board that came from a board file.
#[derive(Debug, Default)]
pub(crate) struct SourceMap {
    pub layout: Option<Span>,
    /// The cells on the longest line that the layout has at any size.
    pub line_limit: Option<usize>,
    pub has_title: bool,
    /// The title, paragraphs and author; then each translation's title and paragraphs.
    pub texts: Vec<Span>,
    /// The text of each label.
    pub labels: Vec<Span>,
    /// For each cell, the statement that put its start marble there.
    pub start: Vec<Option<Span>>,
    /// Each cell's arrow as it was drawn, which the grooves no longer tell.
    pub arrows: Vec<Option<Direction>>,
    /// The cells of each region that a drawing or a rule spells out; `None` if it is wrong.
    pub regions: FxHashMap<Span, Option<CellSet>>,
    /// Each kind's name, at the head of its block.
    pub kinds: Vec<Span>,
    pub players: Vec<PlayerSpans>,
    pub claims: Vec<Span>,
    pub overlay: Option<Span>,
    /// The print option that has most to do with sizes.
    pub size: Option<Span>,
}

/// The lists match the player's rules. A rule that was not written, but is a default, has no span.
#[derive(Debug)]
pub(crate) struct PlayerSpans {
    pub name: Option<Span>,
    pub supply: Option<Span>,
    pub setup: Option<Span>,
    pub moves: Vec<Span>,
    pub must_take: Option<Span>,
    pub promotions: Vec<Span>,
    /// All but `take back`.
    pub effects: Vec<Span>,
    pub take_backs: Vec<Span>,
    /// A span for each condition of each goal.
    pub wins: Vec<Vec<Span>>,
    pub losses: Vec<Vec<Span>>,
    pub score: Option<Span>,
}

impl PlayerSpans {
    pub const NONE: Self = Self {
        name: None,
        supply: None,
        setup: None,
        moves: Vec::new(),
        must_take: None,
        promotions: Vec::new(),
        effects: Vec::new(),
        take_backs: Vec::new(),
        wins: Vec::new(),
        losses: Vec::new(),
        score: None,
    };
}

impl SourceMap {
    pub(super) fn new(outline: &Outline, palette: &Palette) -> Self {
        let texts = outline.texts.all().chain(&outline.author);
        let texts = texts.chain(outline.translations.iter().flat_map(|(_, texts)| texts.all()));
        let player = |seat: usize| {
            let member = outline.players.and_then(|players| players.value.get(seat));
            PlayerSpans { name: member.map(|member| member.name.span), ..PlayerSpans::NONE }
        };
        Self {
            layout: outline.layout.map(|layout| layout.span),
            line_limit: outline.layout.and_then(|layout| line_limit(layout.value)),
            has_title: outline.texts.title.is_some(),
            texts: texts.map(|text| text.span).collect(),
            players: (0..palette.players).map(player).collect(),
            ..Self::default()
        }
    }
}
