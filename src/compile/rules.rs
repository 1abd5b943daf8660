//! Works out each player's rules from the common ones, their own and the defaults.

use rustc_hash::FxHashMap;

use super::effects::{self, Usefulness};
use super::outline::{Outline, WrittenRule};
use super::repeats::{keyword, said_twice};
use super::reporter::Reporter;
use super::scope::Scope;
use super::source_map::{PlayerSpans, SourceMap};
use super::viewpoint::Viewpoint;
use super::{conditions, move_options, moves};
use crate::board::{
    Colour, Condition, MoveRule, Movement, Pieces, Player, Promotion, Roll, Setting, Setup,
};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::messages;
use crate::syntax::tree::{self, Move, Rule, Spanned, Topic, Word};

messages! {
    /// A rule that the layout cannot have.
    enum RuleMisfit {
        RollsOnFloors,
        RollsOnFloorsHelp,
    }
}

/// The line that wins where no ending is written.
const DEFAULT_LINE: u32 = 4;

pub(super) struct Rules {
    pub players: Vec<Player>,
    pub first: Colour,
    /// Whether whoever sets the last setup marble starts.
    pub last_starts: bool,
    pub swap: bool,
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
    let setting = Setting { grid, players: scope.palette.players, has_offer: has_offer(outline) };

    let first = outline.first.and_then(|name| scope.palette.player(name.value, reporter));
    let first = first.unwrap_or(Colour::new(0));
    let swap = outline.swap.is_some_and(|swap| allows_swap(setting, swap.span, reporter));
    let mut rules = Rules { players: Vec::new(), first, last_starts: false, swap };
    for (seat, spans) in scope.palette.seats().zip(&mut spans.players) {
        let view = Viewpoint { scope, seat, is_common: true };
        let mut builder = PlayerBuilder::new(view, setting, spans);
        builder.add_all(outline.rules.iter().copied(), reporter);
        builder.view.is_common = false;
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
    let view = Viewpoint { scope, seat: Colour::new(0), is_common: false };
    let mut stranger = PlayerBuilder::new(view, setting, &mut unused_spans);
    for rule in rules_of(&blocks, None) {
        stranger.add(rule, reporter);
    }
    report_useless_effects(outline, &rules.players, spans, reporter);
    rules
}

fn has_offer(outline: &Outline) -> bool {
    outline.all_rules().any(|rule| {
        let Rule::Move(parts) = rule else { return false };
        parts.iter().any(|part| move_options::offers(&part.value))
    })
}

fn allows_swap(setting: Setting, span: Span, reporter: &mut Reporter) -> bool {
    let Some(fault) = setting.swap_fault() else { return true };
    reporter.add_unless(Topic::Colours, fault.at(span));
    false
}

/// A common effect is in order if it serves any one of the players.
fn report_useless_effects(
    outline: &Outline,
    players: &[Player],
    spans: &SourceMap,
    reporter: &mut Reporter,
) {
    if reporter.doubts.about(&[Topic::Rules, Topic::Colours]) {
        return;
    }
    let mut uses: FxHashMap<Span, Usefulness> = FxHashMap::default();
    for (player, spans) in players.iter().zip(&spans.players) {
        let has_arrivals = player.parts().any(|rule| rule.kind().arrives());
        for (effect, &span) in player.effects.iter().zip(&spans.effects) {
            uses.entry(span).or_default().note(effect, has_arrivals);
        }
    }
    for rule in outline.spanned_rules() {
        if let Rule::Effect(written) = rule.value
            && let Some(usefulness) = uses.get(&rule.span)
            && let Some(fault) = usefulness.fault(written, players.len() == 1)
        {
            reporter.add(fault.at(rule.span));
        }
    }
}

/// A `player` block. It has no owner if its name is wrong.
struct Block<'t> {
    owner: Option<Colour>,
    rules: &'t [Spanned<Rule>],
}

fn rules_of<'t>(
    blocks: &[Block<'t>],
    owner: Option<Colour>,
) -> impl Iterator<Item = WrittenRule<'t>> {
    let owned = blocks.iter().filter(move |block| block.owner == owner);
    owned.flat_map(|block| block.rules).map(|rule| WrittenRule::in_block(rule, None))
}

/// The keyword of a rule of which a player has at most one.
fn sole_keyword(rule: &Rule) -> Option<&'static str> {
    match rule {
        Rule::Supply(_) => Some("supply"),
        Rule::Setup { .. } => Some("setup"),
        Rule::Score { .. } => Some("score"),
        _ => None,
    }
}

/// Gathers one player's rules, and their spans in the same order. A wrong rule is left out of both.
struct PlayerBuilder<'b> {
    view: Viewpoint<'b>,
    setting: Setting<'b>,
    player: Player,
    spans: &'b mut PlayerSpans,
    last_starts: bool,
}

impl<'b> PlayerBuilder<'b> {
    fn new(view: Viewpoint<'b>, setting: Setting<'b>, spans: &'b mut PlayerSpans) -> Self {
        Self { view, setting, player: Player::default(), spans, last_starts: false }
    }

    /// Adds the common rules, or the player's own, which may replace them.
    fn add_all<'t>(
        &mut self,
        rules: impl Iterator<Item = WrittenRule<'t>>,
        reporter: &mut Reporter,
    ) {
        let mut given = Vec::new();
        for written @ WrittenRule { rule, .. } in rules {
            if let Some(word) = sole_keyword(rule.value) {
                if given.contains(&word) {
                    reporter.add(said_twice(keyword(word), rule.span));
                    continue;
                }
                given.push(word);
            }
            self.add(written, reporter);
        }
    }

    fn add(&mut self, written: WrittenRule, reporter: &mut Reporter) {
        let WrittenRule { rule: Spanned { value: rule, span }, kind } = written;
        if reporter.is_full() {
            return;
        }
        let view = self.view;
        match rule {
            // The viewpoint has these already.
            Rule::Facing(_) | Rule::Region(..) => {}
            Rule::Supply(count) => {
                self.player.supply = Some(count.value);
                self.spans.supply = Some(span);
            }
            Rule::Setup { count, region, last_starts } => {
                let Some(cells) = view.or_all(region.as_ref(), reporter) else { return };
                self.player.setup = Some(Setup { count: count.value, cells });
                self.spans.setup = Some(span);
                self.last_starts = *last_starts;
            }
            Rule::Move(parts) => self.add_move(Spanned::new(parts, span), kind, reporter),
            &Rule::MustTake(must_take) => {
                if let Some(fault) = self.setting.must_take_fault() {
                    reporter.add(fault.at(span));
                } else if self.player.must_take < Some(must_take) {
                    self.player.must_take = Some(must_take);
                    self.spans.must_take = Some(span);
                }
            }
            Rule::Promote { kind, region } => {
                let kind = view.scope.kinds.find(kind, reporter);
                let (Some(kind), Some(cells)) = (kind, view.cells(region, reporter)) else {
                    return;
                };
                self.player.promotions.push(Promotion { kind, cells });
                self.spans.promotions.push(span);
            }
            Rule::Effect(written) => {
                let Some(effect) = effects::effect(written, span, view, reporter) else { return };
                self.player.add_effect(effect);
                self.spans.effects.push(span);
            }
            Rule::TakeBack { least, most, line, along, region } => {
                let after = effects::figure(*line, along, span, view, reporter);
                let rule =
                    effects::take_back([*least, *most], after, region.as_ref(), view, reporter);
                let Some(rule) = rule else { return };
                self.player.add_take_back(rule);
                self.spans.take_backs.push(span);
            }
            Rule::Goal { wins, conditions } => self.add_goal(*wins, conditions, reporter),
            Rule::Score { measure, region } => {
                let score = conditions::score(measure, region.as_ref(), view, reporter);
                let Some(score) = score else { return };
                self.player.score = Some(score);
                self.spans.score = Some(span);
            }
            Rule::Broken(_) => reporter.give_up(),
        }
    }

    fn add_move(
        &mut self,
        written: Spanned<&[Spanned<Move>]>,
        kind: Option<&Word>,
        reporter: &mut Reporter,
    ) {
        let pieces = match kind.map(|name| self.view.scope.kinds.named(name)) {
            None => Pieces::Own,
            Some(Some(kind)) => Pieces::Kind(kind),
            // A kind that was refused has been reported.
            Some(None) => return reporter.give_up(),
        };
        if let Some(rule) = moves::rule(written, pieces, self.setting, self.view, reporter) {
            self.player.moves.push(rule);
            self.spans.moves.push(written.span);
        }
    }

    fn add_goal(
        &mut self,
        wins: bool,
        written: &[Spanned<tree::Condition>],
        reporter: &mut Reporter,
    ) {
        let Some(goal) = conditions::all(written, self.view, reporter) else { return };
        let spans = written.iter().map(|condition| condition.span).collect();
        if wins {
            self.player.wins.push(goal);
            self.spans.wins.push(spans);
        } else {
            self.player.losses.push(goal);
            self.spans.losses.push(spans);
        }
    }
}
