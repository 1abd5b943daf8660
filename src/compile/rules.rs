//! Works out each player's rules from the common ones, their own and the defaults.

use super::colours::Palette;
use super::outline::{Outline, said_twice};
use super::report::{Report, all_of};
use super::{PlayerSpans, Scope, SourceMap, directions, moves};
use crate::board::{
    Claim, Colour, Colours, Condition, MoveRule, Player, Score, Setup, TakeBack, Tiling,
};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::syntax::tree::{self, Number, Rule, Spanned, Topic, Word};

pub(super) fn at_least(least: u32, number: Number, of: &str) -> Result<u32, Diagnostic> {
    if number.value >= least {
        return Ok(number.value);
    }
    let message = format!("{} is too few {of}", number.value);
    Err(Diagnostic::new(Code::BadValue, message, format!("Use {least} or more.")).at(number.span))
}

pub(super) fn rising(least: Number, most: Number) -> Result<(u32, u32), Diagnostic> {
    if least.value <= most.value {
        return Ok((least.value, most.value));
    }
    let fault = Diagnostic::new(
        Code::BadValue,
        "these numbers run backwards",
        "The smaller one comes first.",
    );
    Err(fault
        .at(least.span.to(most.span))
        .suggesting(Some(format!("{} to {}", most.value, least.value))))
}

/// The players, and whether whoever sets the last setup marble starts.
pub(super) fn players(
    outline: &Outline,
    scope: &Scope,
    spans: &mut SourceMap,
    report: &mut Report,
) -> (Vec<Player>, bool) {
    report.topic = Topic::Rules;
    let owners: Vec<Option<Colour>> =
        outline.blocks.iter().map(|(name, _)| scope.palette.player(name, report)).collect();
    let block_rules = |owner: Option<Colour>| {
        let blocks = outline.blocks.iter().zip(&owners).filter(move |(_, known)| **known == owner);
        blocks.flat_map(|((_, rules), _)| *rules).map(|rule| Spanned::new(&rule.value, rule.span))
    };
    let written = || {
        outline
            .rules
            .iter()
            .map(|rule| rule.value)
            .chain(outline.blocks.iter().flat_map(|block| block.1).map(|rule| &rule.value))
    };
    let has_moves = written().any(|rule| matches!(rule, Rule::Move(_)));
    let has_ending = written().any(|rule| matches!(rule, Rule::Goal { .. } | Rule::Score { .. }));
    let grid = scope.grid();
    if !has_moves && grid.floors() > 1 {
        let message = "marbles cannot roll on a board with floors, and no other move is given";
        let fault = Diagnostic::new(Code::WrongLayout, message, "Add the line `move place`.");
        report.add_unless(Topic::Rules, fault.at(outline.floors.map(|floors| floors.span)));
    }

    let mut last_starts = false;
    let mut players = Vec::new();
    for (seat, spans) in (0..).map(Colour::new).zip(&mut spans.players) {
        let mut builder =
            Builder { scope, seat, player: Player::default(), spans, last_starts: false };
        builder.add_all(outline.rules.iter().copied(), report);
        builder.add_all(block_rules(Some(seat)), report);
        last_starts |= builder.last_starts;
        let mut player = builder.player;
        if !has_moves {
            player.moves.push(MoveRule::Roll { from: grid.all() });
        }
        if !has_ending {
            player.wins.push(vec![Condition::Line {
                length: 4,
                exactly: false,
                along: grid.tiling().any(),
            }]);
        }
        players.push(player);
    }
    // The rules of a misspelt player are still worth checking.
    let mut spans = PlayerSpans::NONE;
    let mut stranger = Builder {
        scope,
        seat: Colour::new(0),
        player: Player::default(),
        spans: &mut spans,
        last_starts,
    };
    for rule in block_rules(None) {
        stranger.add(rule, report);
    }
    (players, last_starts)
}

struct Builder<'b> {
    scope: &'b Scope<'b>,
    seat: Colour,
    player: Player,
    spans: &'b mut PlayerSpans,
    last_starts: bool,
}

impl Builder<'_> {
    /// Adds the common rules, or the player's own, which may replace them.
    fn add_all<'t>(&mut self, rules: impl Iterator<Item = Spanned<&'t Rule>>, report: &mut Report) {
        let mut given = Vec::new();
        for rule in rules {
            let single = match rule.value {
                Rule::Supply(_) => Some("`supply`"),
                Rule::Setup { .. } => Some("`setup`"),
                Rule::Score { .. } => Some("`score`"),
                _ => None,
            };
            match single {
                Some(word) if given.contains(&word) => report.add(said_twice(word, rule.span)),
                _ => {
                    given.extend(single);
                    self.add(rule, report);
                }
            }
        }
    }

    fn add(
        &mut self,
        Spanned { value: rule, span }: Spanned<&Rule>,
        report: &mut Report,
    ) -> Option<()> {
        let regions = &self.scope.regions;
        match rule {
            _ if report.is_full() => return None,
            Rule::Supply(count) => {
                (self.player.supply, self.spans.supply) = (Some(count.value), Some(span))
            }
            Rule::Setup { count, region, last_starts } => {
                self.player.setup = Some(Setup {
                    count: count.value,
                    cells: regions.or_all(region.as_ref(), report)?,
                });
                (self.spans.setup, self.last_starts) = (Some(span), *last_starts);
            }
            Rule::Move(written) => {
                self.player.moves.push(moves::rule(written, span, self.seat, self.scope, report)?);
                self.spans.moves.push(span);
            }
            Rule::TakeBack { least, most, region } => {
                let cells = regions.or_all(region.as_ref(), report);
                let (least, most) = report.ok(rising(*least, *most))?;
                report.ok(self.needs_squares(span))?;
                self.player.take_backs.push(TakeBack { least, most, cells: cells? });
                self.spans.take_backs.push(span);
            }
            Rule::Goal { wins, conditions } => {
                let goal = all_of(
                    conditions.iter().map(|condition| self.condition(&condition.value, report)),
                )?;
                let (goals, spans) = match wins {
                    true => (&mut self.player.wins, &mut self.spans.wins),
                    false => (&mut self.player.losses, &mut self.spans.losses),
                };
                goals.push(goal);
                spans.push(conditions.iter().map(|condition| condition.span).collect());
            }
            Rule::Score { furthest, region } => {
                self.player.score = Some(Score {
                    furthest: *furthest,
                    cells: regions.or_all(region.as_ref(), report)?,
                });
                self.spans.score = Some(span);
            }
            Rule::Broken => report.give_up(),
        }
        Some(())
    }

    fn needs_squares(&self, span: Span) -> Result<(), Diagnostic> {
        if self.scope.grid().tiling() == Tiling::Square {
            return Ok(());
        }
        let help = "Use `layout square`, or take this rule away.";
        Err(Diagnostic::new(
            Code::WrongLayout,
            "only a square layout has squares of four marbles",
            help,
        )
        .at(span))
    }

    fn condition(&self, written: &tree::Condition, report: &mut Report) -> Option<Condition> {
        use tree::Condition as Written;
        let Scope { regions, palette, .. } = self.scope;
        let mut colours = |name: Option<&Word>, default| {
            name.map_or(Some(default), |name| palette.set(name, self.seat, report))
        };
        Some(match written {
            Written::Line { length, exactly, along } => {
                let tiling = self.scope.grid().tiling();
                let along = directions::list(along, tiling, tiling.any(), report);
                let length = report.ok(at_least(1, *length, "marbles for a line"))?;
                Condition::Line { length, exactly: *exactly, along: along?.both_ways() }
            }
            Written::Fill(region) => Condition::Fill(regions.cells(region, report)?),
            Written::Reach(region) => Condition::Reach(regions.cells(region, report)?),
            Written::Surround(name) => Condition::Surround(colours(Some(name), Colours::NONE)?),
            Written::Taken { count, colour } => Condition::Taken {
                count: count.value,
                colours: colours(colour.as_ref(), palette.prey(self.seat))?,
            },
            Written::Fewer { count, colour } => Condition::Fewer {
                count: count.value,
                colours: colours(colour.as_ref(), Colours::only(self.seat))?,
            },
            Written::Beyond { side, colour } => {
                Condition::Beyond { side: *side, colours: colours(Some(colour), Colours::NONE)? }
            }
            Written::Left { count, region } => Condition::Left {
                count: count.value,
                cells: regions.or_all(region.as_ref(), report)?,
            },
            Written::Stuck => Condition::Stuck,
        })
    }
}

pub(super) fn claims(
    outline: &Outline,
    palette: &Palette,
    spans: &mut SourceMap,
    report: &mut Report,
) -> Vec<Claim> {
    report.topic = Topic::Text;
    let mut claims = Vec::new();
    for &Spanned { value: written, span } in &outline.claims {
        let claim = match written {
            tree::Claim::Wins(name) => palette.player(name, report).map(Claim::Wins),
            tree::Claim::CanWin(name) => palette.player(name, report).map(Claim::CanWin),
            tree::Claim::CannotWin(name) => palette.player(name, report).map(Claim::CannotWin),
            tree::Claim::Draw => Some(Claim::Draw),
            tree::Claim::Solvable if palette.players == 1 => Some(Claim::Solvable),
            tree::Claim::Unsolvable if palette.players == 1 => Some(Claim::Unsolvable),
            tree::Claim::Solvable | tree::Claim::Unsolvable => {
                let name = crate::text::shorten(&palette.colours[0].name, 40);
                let help = format!(
                    "For a game write `claim {name} wins`, `claim {name} can win` or `claim draw`."
                );
                let fault = Diagnostic::new(
                    Code::BadOption,
                    "only a puzzle, for one player, is solvable or unsolvable",
                    help,
                );
                report.add_unless(Topic::Colours, fault.at(span));
                None
            }
        };
        claims.extend(claim);
        spans.claims.extend(claim.map(|_| span));
    }
    claims
}
