//! Works out each player's rules from the common ones, their own and the defaults.

use super::conditions::condition;
use super::moves;
use super::numbers::rising;
use super::outline::Outline;
use super::repeats::{keyword, said_twice};
use super::reporter::{Reporter, all_of};
use super::scope::Scope;
use super::source_map::{PlayerSpans, SourceMap};
use crate::board::{
    Colour, Condition, MoveRule, Movement, Player, Roll, Score, Setup, TakeBack, Tiling,
};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::messages;
use crate::syntax::tree::{self, Number, Region, Rule, Spanned, Topic};

messages! {
    /// A rule that the layout cannot have.
    enum RuleMisfit {
        RollsOnFloors,
        RollsOnFloorsHelp,
        NoSquares,
        NoSquaresHelp,
    }
}

/// The line that wins where no ending is written.
const DEFAULT_LINE: u32 = 4;

pub(super) struct Rules {
    pub players: Vec<Player>,
    pub first: Colour,
    /// Whether whoever sets the last setup marble starts.
    pub last_starts: bool,
}

pub(super) fn rules(
    outline: &Outline,
    scope: &Scope,
    spans: &mut SourceMap,
    reporter: &mut Reporter,
) -> Rules {
    reporter.topic = Topic::Rules;
    let grid = scope.grid();
    let blocks: Vec<Block> = outline
        .blocks
        .iter()
        .map(|&(name, rules)| Block { owner: scope.palette.player(name, reporter), rules })
        .collect();
    let has_moves = outline.all_rules().any(|rule| matches!(rule, Rule::Move(_)));
    let has_ending =
        outline.all_rules().any(|rule| matches!(rule, Rule::Goal { .. } | Rule::Score { .. }));
    if !has_moves && grid.floors() > 1 {
        let help = RuleMisfit::RollsOnFloorsHelp;
        let fault = Diagnostic::new(Code::WrongLayout, RuleMisfit::RollsOnFloors, help);
        reporter.add_unless(Topic::Rules, fault.at(outline.floors.map(|floors| floors.span)));
    }

    let first = outline.first.and_then(|name| scope.palette.player(name.value, reporter));
    let first = first.unwrap_or(Colour::new(0));
    let mut rules = Rules { players: Vec::new(), first, last_starts: false };
    for (seat, spans) in (0..).map(Colour::new).zip(&mut spans.players) {
        let mut builder = PlayerBuilder::new(scope, seat, spans);
        builder.add_all(outline.rules.iter().copied(), reporter);
        builder.add_all(rules_of(&blocks, Some(seat)), reporter);
        rules.last_starts |= builder.last_starts;
        let mut player = builder.player;
        if !has_moves {
            player.moves.push(MoveRule::new(Movement::Roll(Roll)));
        }
        if !has_ending {
            let along = grid.any();
            player.wins.push(vec![Condition::Line { length: DEFAULT_LINE, exactly: false, along }]);
        }
        rules.players.push(player);
    }

    // The rules of a misspelt player are still worth checking.
    let mut unused_spans = PlayerSpans::NONE;
    let mut stranger = PlayerBuilder::new(scope, Colour::new(0), &mut unused_spans);
    for rule in rules_of(&blocks, None) {
        stranger.add(rule, reporter);
    }
    rules
}

/// A `player` block. It has no owner if its name is wrong.
struct Block<'t> {
    owner: Option<Colour>,
    rules: &'t [Spanned<Rule>],
}

fn rules_of<'t>(
    blocks: &[Block<'t>],
    owner: Option<Colour>,
) -> impl Iterator<Item = Spanned<&'t Rule>> {
    let owned = blocks.iter().filter(move |block| block.owner == owner);
    owned.flat_map(|block| block.rules).map(|rule| Spanned::new(&rule.value, rule.span))
}

/// The keyword of a rule of which a player has at most one.
fn sole_keyword(rule: &Rule) -> Option<&'static str> {
    match rule {
        Rule::Supply(_) => Some("supply"),
        Rule::Setup { .. } => Some("setup"),
        Rule::Score { .. } => Some("score"),
        Rule::Move(_) | Rule::TakeBack { .. } | Rule::Goal { .. } | Rule::Broken => None,
    }
}

/// Gathers one player's rules, and their spans in the same order. A wrong rule is left out of both.
struct PlayerBuilder<'b> {
    scope: &'b Scope<'b>,
    seat: Colour,
    player: Player,
    spans: &'b mut PlayerSpans,
    last_starts: bool,
}

impl<'b> PlayerBuilder<'b> {
    fn new(scope: &'b Scope<'b>, seat: Colour, spans: &'b mut PlayerSpans) -> Self {
        Self { scope, seat, player: Player::default(), spans, last_starts: false }
    }

    /// Adds the common rules, or the player's own, which may replace them.
    fn add_all<'t>(
        &mut self,
        rules: impl Iterator<Item = Spanned<&'t Rule>>,
        reporter: &mut Reporter,
    ) {
        let mut given = Vec::new();
        for rule in rules {
            if let Some(word) = sole_keyword(rule.value) {
                if given.contains(&word) {
                    reporter.add(said_twice(keyword(word), rule.span));
                    continue;
                }
                given.push(word);
            }
            self.add(rule, reporter);
        }
    }

    fn add(&mut self, Spanned { value: rule, span }: Spanned<&Rule>, reporter: &mut Reporter) {
        if reporter.is_full() {
            return;
        }
        let regions = &self.scope.regions;
        match rule {
            Rule::Supply(count) => {
                self.player.supply = Some(count.value);
                self.spans.supply = Some(span);
            }
            Rule::Setup { count, region, last_starts } => {
                let Some(cells) = regions.or_all(region.as_ref(), reporter) else { return };
                self.player.setup = Some(Setup { count: count.value, cells });
                self.spans.setup = Some(span);
                self.last_starts = *last_starts;
            }
            Rule::Move(written) => {
                if let Some(rule) = moves::rule(written, span, self.seat, self.scope, reporter) {
                    self.player.moves.push(rule);
                    self.spans.moves.push(span);
                }
            }
            Rule::TakeBack { least, most, region } => {
                if let Some(rule) = self.take_back(*least, *most, region.as_ref(), span, reporter) {
                    self.player.add_take_back(rule);
                    self.spans.take_backs.push(span);
                }
            }
            Rule::Goal { wins, conditions } => self.add_goal(*wins, conditions, reporter),
            Rule::Score { furthest, region } => {
                let Some(cells) = regions.or_all(region.as_ref(), reporter) else { return };
                self.player.score = Some(Score { furthest: *furthest, cells });
                self.spans.score = Some(span);
            }
            Rule::Broken => reporter.give_up(),
        }
    }

    fn add_goal(
        &mut self,
        wins: bool,
        written: &[Spanned<tree::Condition>],
        reporter: &mut Reporter,
    ) {
        let conditions = written
            .iter()
            .map(|written| condition(&written.value, self.seat, self.scope, reporter));
        let Some(goal) = all_of(conditions) else { return };
        let spans = written.iter().map(|condition| condition.span).collect();
        if wins {
            self.player.wins.push(goal);
            self.spans.wins.push(spans);
        } else {
            self.player.losses.push(goal);
            self.spans.losses.push(spans);
        }
    }

    fn take_back(
        &self,
        least: Number,
        most: Number,
        region: Option<&Region>,
        span: Span,
        reporter: &mut Reporter,
    ) -> Option<TakeBack> {
        let cells = self.scope.regions.or_all(region, reporter);
        let (least, most) = reporter.ok(rising(least, most))?;
        if self.scope.grid().tiling() != Tiling::Square {
            let help = RuleMisfit::NoSquaresHelp;
            reporter.add(Diagnostic::new(Code::WrongLayout, RuleMisfit::NoSquares, help).at(span));
            return None;
        }
        Some(TakeBack { least, most, cells: cells? })
    }
}
