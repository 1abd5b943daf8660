//! Where in the text a card is written.

use std::iter::repeat;

use super::cards::Card;
use crate::diagnostic::Span;
use crate::edit::document::Document;
use crate::edit::layers::layer_of;
use crate::syntax::tree::{Layer, Rule, Spanned, Statement};
use crate::text::fold;

/// The order in which a person would write the statements.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Title,
    About,
    Author,
    Layout,
    Shaping,
    Line,
    Grooves,
    Region,
    Players,
    Neutrals,
    Paint,
    Start,
    Hands,
    Move,
    TakeBack,
    Goal,
    Block,
    Draw,
    Claim,
    Print,
    Variant,
    Unknown,
}

fn rank(statement: &Statement) -> Rank {
    match statement {
        Statement::Title(_) | Statement::TitleIn(..) => Rank::Title,
        Statement::About(_) | Statement::AboutIn(..) => Rank::About,
        Statement::Author(_) => Rank::Author,
        Statement::Layout(_) => Rank::Layout,
        Statement::Floors(_) | Statement::Remove(_) | Statement::Wrap(_) => Rank::Shaping,
        Statement::Line(_) => Rank::Line,
        Statement::Drawing(_) if layer_of(statement) == Some(Layer::Start) => Rank::Start,
        Statement::Drawing(_) => Rank::Grooves,
        Statement::Region(..) => Rank::Region,
        Statement::Players(_) => Rank::Players,
        Statement::Neutrals(_) => Rank::Neutrals,
        Statement::Colour { .. } | Statement::Label { .. } => Rank::Paint,
        Statement::First(_) | Statement::Rule(Rule::Supply(_) | Rule::Setup { .. }) => Rank::Hands,
        Statement::Rule(Rule::Move(_)) => Rank::Move,
        Statement::Rule(Rule::TakeBack { .. }) => Rank::TakeBack,
        Statement::Rule(Rule::Goal { .. } | Rule::Score { .. }) => Rank::Goal,
        Statement::Player { .. } => Rank::Block,
        Statement::DrawAfter(_) => Rank::Draw,
        Statement::Claim(_) => Rank::Claim,
        Statement::Print(_) => Rank::Print,
        Statement::Variant(_) => Rank::Variant,
        Statement::Rule(Rule::Broken) | Statement::Broken(_) => Rank::Unknown,
    }
}

impl Document<'_> {
    /// With a card written where it stood, or else where it belongs.
    pub(super) fn with_card(&self, card: &Card) -> String {
        let line = card.spelled();
        if card.spans.is_empty() {
            return self.with_statement(&line);
        }
        self.rewrite(card.spans.iter().copied().zip([line.as_str()].into_iter().chain(repeat(""))))
    }

    /// A player's block goes with its last rule.
    pub(super) fn without_card(&self, card: &Card) -> String {
        let holds_only_it = |statement: &Statement| match statement {
            Statement::Player { rules, .. } => {
                matches!(&rules[..], [only] if card.spans.contains(&only.span))
            }
            _ => false,
        };
        let blocks = self.spans(holds_only_it);
        let spans = if blocks.is_empty() { &card.spans } else { &blocks };
        self.rewrite(spans.iter().map(|&span| (span, "")))
    }

    /// With a new statement, after the last of those that come closest before it in rank.
    pub(in crate::edit) fn with_statement(&self, line: &str) -> String {
        let new = Document::new(line);
        let Some(own) = new.statements.first().map(|statement| rank(&statement.value)) else {
            return self.text.to_owned();
        };
        let earlier = self.statements.iter().filter(|statement| rank(&statement.value) <= own);
        if let Some(leader) = earlier.max_by_key(|statement| rank(&statement.value)) {
            return self.with_lines_after(leader.span.end, line);
        }
        let start = self.statements.first().map_or(self.text.len(), |first| first.span.start);
        let (before, after) = self.text.split_at(start);
        let is_in_comment = after.is_empty() && !before.is_empty() && !before.ends_with('\n');
        let opening = if is_in_comment { "\n" } else { "" };
        format!("{before}{opening}{line}\n{after}")
    }

    /// With a new rule at the end of a player's block, which is made if there is none.
    pub(super) fn with_rule_for(&self, player: &str, line: &str) -> String {
        let Some(block) = self.block_of(player) else {
            return self.with_statement(&format!("player {player} {{\n  {line}\n}}"));
        };
        let inside = self.written(block.span).trim_end().trim_end_matches('}');
        let above_brace = inside.trim_end_matches([' ', '\t']);
        if above_brace.ends_with(['\n', '\r']) {
            let (before, after) = self.text.split_at(block.span.start + above_brace.len());
            return format!("{before}  {line}\n{after}");
        }
        let rules = block.value.iter().map(|rule| self.without_comments_in(rule.span));
        let body: String = rules.map(|rule| format!("  {}\n", rule.trim())).collect();
        self.rewrite([(block.span, format!("player {player} {{\n{body}  {line}\n}}"))])
    }

    fn block_of(&self, player: &str) -> Option<Spanned<&[Spanned<Rule>]>> {
        self.statements.iter().rev().find_map(|statement| match &statement.value {
            Statement::Player { name, rules } if fold(&name.value) == fold(player) => {
                Some(Spanned::new(rules.as_slice(), statement.span))
            }
            _ => None,
        })
    }

    fn without_comments_in(&self, span: Span) -> String {
        Document::new(self.written(span)).without_comments()
    }
}
