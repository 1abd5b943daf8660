//! The choices of whoever prints.

use super::font::SheetFont;
use super::theme::Theme;
use crate::board::Paper;
use crate::messages::Language;

/// What can be chosen at printing time, beyond the board's own `print` statement.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SheetOptions {
    /// Replaces the board's paper.
    pub paper: Option<Paper>,
    /// The language of the rules.
    pub language: Language,
    /// Black lines on white, with no filled areas.
    pub low_ink: bool,
    /// Whether to print the rules, with example moves.
    pub rules: bool,
    /// Whether to print counters to cut out.
    pub counters: bool,
    /// Fonts for scripts that the built-in one lacks, the preferred one first.
    pub fonts: Vec<SheetFont>,
}

impl Default for SheetOptions {
    fn default() -> Self {
        Self {
            paper: None,
            language: Language::default(),
            low_ink: false,
            rules: true,
            counters: true,
            fonts: Vec::new(),
        }
    }
}

impl SheetOptions {
    pub(super) fn theme(&self) -> Theme {
        if self.low_ink { Theme::LOW_INK } else { Theme::COLOUR }
    }
}
