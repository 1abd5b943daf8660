//! Where in the text a card is written.

use std::iter::repeat;

use super::cards::Card;
use crate::diagnostic::Span;
use crate::edit::document::Document;
use crate::edit::layers::layer_of;
use crate::syntax::tree::{Layer, Member, Rule, Spanned, Statement, Word};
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
    Promotion,
    Kind,
    Effect,
    TakeBack,
    MustTake,
    Swap,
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
        Statement::Rule(Rule::Promote { .. }) => Rank::Promotion,
        Statement::Kind { .. } => Rank::Kind,
        Statement::Rule(Rule::Effect(_)) => Rank::Effect,
        Statement::Rule(Rule::MustTake(_)) => Rank::MustTake,
        Statement::Swap => Rank::Swap,
        Statement::Rule(Rule::TakeBack { .. }) => Rank::TakeBack,
        Statement::Rule(Rule::Goal { .. } | Rule::Score { .. }) => Rank::Goal,
        Statement::Player { .. } | Statement::Rule(Rule::Facing(_) | Rule::Region(..)) => {
            Rank::Block
        }
        Statement::DrawAfter(_) => Rank::Draw,
        Statement::Claim(_) => Rank::Claim,
        Statement::Print(_) => Rank::Print,
        Statement::Variant(_) => Rank::Variant,
        Statement::Rule(Rule::Broken(_)) | Statement::Broken(_) => Rank::Unknown,
    }
}

/// The block of a player or of a kind, by its name.
#[derive(Clone, Copy)]
pub(super) enum Block<'n> {
    Player(&'n str),
    Kind(&'n str),
}

/// With each line but the first set in.
fn hanging(lines: &str, indent: &str) -> String {
    lines.replace('\n', &format!("\n{indent}"))
}

impl Document<'_> {
    /// With a card written where it stood, or else where it belongs.
    pub(super) fn with_card(&self, card: &Card) -> String {
        let line = card.spelled();
        let Some(first) = card.spans.first() else { return self.with_statement(&line) };
        let line = self.set_in_at(*first, &line);
        self.rewrite(card.spans.iter().copied().zip([line.as_str()].into_iter().chain(repeat(""))))
    }

    /// Lines to write at a place, with all but the first set in as far as its line is.
    pub(in crate::edit) fn set_in_at(&self, span: Span, lines: &str) -> String {
        let head = self.text[..span.start].rsplit(['\n', '\r']).next().unwrap_or_default();
        hanging(lines, &head[..head.len() - head.trim_start().len()])
    }

    /// Two statements change places, each with the comments above and beside it.
    pub(super) fn with_exchanged(&self, first: Span, second: Span) -> String {
        let both = self.with_its_comments(first).zip(self.with_its_comments(second));
        let (first, second) = both.unwrap_or((first, second));
        let (before, after) = (&self.text[..first.start], &self.text[second.end..]);
        let between = &self.text[first.end..second.start];
        [before, self.written(second), between, self.written(first), after].concat()
    }

    /// `None` if it shares a line with other words.
    fn with_its_comments(&self, statement: Span) -> Option<Span> {
        let line_start = |at: usize| self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        let beside = self.text[statement.end..].lines().next().unwrap_or_default();
        let mut start = line_start(statement.start);
        let is_alone = self.text[start..statement.start].trim().is_empty()
            && (beside.trim().is_empty() || beside.trim().starts_with('#'));
        while start > 0 && self.text[line_start(start - 1)..start].trim().starts_with('#') {
            start = line_start(start - 1);
        }
        is_alone.then(|| Span::new(start, statement.end + beside.len()))
    }

    pub(super) fn without_card(&self, card: &Card) -> String {
        self.without_spans(&card.spans)
    }

    /// Without some statements and rules. A player's block goes with its last rule.
    pub(super) fn without_spans(&self, spans: &[Span]) -> String {
        let mut gone = self.spans(|statement| match statement {
            Statement::Player { rules, .. } => {
                !rules.is_empty() && rules.iter().all(|rule| spans.contains(&rule.span))
            }
            _ => false,
        });
        let is_inside = |span: &Span| gone.iter().any(|block| block.contains(span.start));
        let others: Vec<Span> = spans.iter().copied().filter(|span| !is_inside(span)).collect();
        gone.extend(others);
        gone.sort_unstable();
        self.rewrite(gone.into_iter().map(|span| (span, "")))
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

    /// With a new rule at the end of a block. A player's is made if there is none.
    pub(super) fn with_rule_in(&self, block: Block, line: &str) -> String {
        let line = hanging(line, "  ");
        let Some((head, rules)) = self.block(block) else {
            let Block::Player(name) = block else { return self.text.to_owned() };
            return self.with_statement(&format!("player {name} {{\n  {line}\n}}"));
        };
        let inside = self.written(rules.span).trim_end().trim_end_matches('}');
        let above_brace = inside.trim_end_matches([' ', '\t']);
        if above_brace.ends_with(['\n', '\r']) {
            let (before, after) = self.text.split_at(rules.span.start + above_brace.len());
            return format!("{before}  {line}\n{after}");
        }
        let old = rules.value.iter().map(|rule| self.without_comments_in(rule.span));
        let body: String = old.map(|rule| format!("  {}\n", rule.trim())).collect();
        let head = self.written(Span::new(rules.span.start, head.span.end));
        self.rewrite([(rules.span, format!("{head} {{\n{body}  {line}\n}}"))])
    }

    /// The last word before its brace, and its rules with the span of the whole.
    fn block(&self, block: Block) -> Option<(&Word, Spanned<&[Spanned<Rule>]>)> {
        self.statements.iter().rev().find_map(|statement| {
            let (wanted, name, last, rules) = match (block, &statement.value) {
                (Block::Player(wanted), Statement::Player { name, rules }) => {
                    (wanted, name, name, rules)
                }
                (
                    Block::Kind(wanted),
                    Statement::Kind { member: Member { name, symbol }, rules },
                ) => (wanted, name, symbol.as_ref().unwrap_or(name), rules),
                _ => return None,
            };
            let rules = Spanned::new(rules.as_slice(), statement.span);
            (fold(&name.value) == fold(wanted)).then_some((last, rules))
        })
    }

    fn without_comments_in(&self, span: Span) -> String {
        Document::new(self.written(span)).without_comments()
    }
}
