//! The image of the rules under a symmetry. Each field of each rule is named here, so that a new
//! one does not compile until somebody has said what becomes of it.
//!
//! `None` is a rule whose image the language cannot state.

#![deny(clippy::wildcard_enum_match_arm)]

use rustc_hash::FxHashSet;

use super::Mirror;
use crate::board::{
    Beside, Capture, Cell, CellSet, Condition, Direction, Effect, Figure, Fly, Goal, Jump, Lift,
    MoveRule, Movement, MustTake, Pieces, Place, Player, Promotion, Requirements, Roll, Rotation,
    Run, Score, Sidestep, Spread, Step, TakeBack, TakeOne, Victims, Walk,
};

/// Comparing more would take longer than a short search does.
const MOST_STATEMENTS: usize = 64;

/// One player's rules in play. Statements whose order does not matter are sets.
#[derive(PartialEq)]
pub(super) struct Rules {
    supply: Option<u32>,
    moves: FxHashSet<MoveRule>,
    must_take: Option<MustTake>,
    promotions: Vec<Promotion>,
    effects: Vec<Effect>,
    wins: FxHashSet<Goal>,
    losses: FxHashSet<Goal>,
    score: Option<Score>,
}

impl Mirror<'_> {
    /// For each player, the rules that they get.
    pub(super) fn players(&self) -> Option<Vec<Rules>> {
        let givers = self.board.seats().map(|seat| self.symmetry.colour(seat));
        givers.map(|giver| self.player(self.board.player(giver))).collect()
    }

    fn player(&self, player: &Player) -> Option<Rules> {
        let Player {
            supply,
            moves,
            must_take,
            promotions,
            effects,
            wins,
            losses,
            score,
            // No position in setup is compared with its images.
            setup: _,
            // The rules have these worked in.
            facing: _,
            regions: _,
        } = player;
        if moves.len() + effects.len() + player.bare_conditions().count() > MOST_STATEMENTS {
            return None;
        }
        let promotion = |Promotion { kind, cells }: &Promotion| Promotion {
            kind: *kind,
            cells: self.region(cells),
        };
        Some(Rules {
            supply: *supply,
            moves: moves.iter().map(|rule| self.rule(rule)).collect::<Option<_>>()?,
            must_take: *must_take,
            promotions: promotions.iter().map(promotion).collect(),
            effects: effects.iter().map(|effect| self.effect(effect)).collect::<Option<_>>()?,
            wins: wins.iter().map(|goal| self.goal(goal)).collect::<Option<_>>()?,
            losses: losses.iter().map(|goal| self.goal(goal)).collect::<Option<_>>()?,
            score: match score {
                Some(score) => Some(self.score(score)?),
                None => None,
            },
        })
    }

    fn limit(&self, cells: Option<&CellSet>) -> Option<CellSet> {
        cells.map(|cells| self.region(cells))
    }

    fn rule(&self, rule: &MoveRule) -> Option<MoveRule> {
        let MoveRule { pieces, neutral, movement, requirements, then } = rule;
        Some(MoveRule {
            pieces: match *pieces {
                Pieces::With(marbles) => Pieces::With(self.marbles(marbles)),
                Pieces::Own | Pieces::Kind(_) | Pieces::Same => *pieces,
            },
            neutral: *neutral,
            movement: self.movement(movement)?,
            requirements: self.requirements(requirements)?,
            then: match then {
                Some(part) => Some(Box::new(self.rule(part)?)),
                None => None,
            },
        })
    }

    fn requirements(&self, requirements: &Requirements) -> Option<Requirements> {
        let Requirements { from, to, beside, when, capturing, compulsory } = requirements;
        let neighbour = |&Beside { marbles, along }: &Beside| Beside {
            marbles: self.marbles(marbles),
            along: self.directions(along),
        };
        Some(Requirements {
            from: self.limit(from.as_ref()),
            to: self.limit(to.as_ref()),
            beside: beside.iter().map(neighbour).collect(),
            when: self.goal(when)?,
            capturing: *capturing,
            compulsory: *compulsory,
        })
    }

    fn movement(&self, movement: &Movement) -> Option<Movement> {
        let turned = |directions| self.directions(directions);
        Some(match *movement {
            Movement::Roll(Roll) | Movement::Place(Place) | Movement::Lift(Lift) => {
                movement.clone()
            }
            Movement::Step(Step { directions, distance, over, onto_empty, onto }) => {
                let [over, onto] = [over, onto].map(|marbles| self.marbles(marbles));
                let directions = turned(directions);
                Movement::Step(Step { directions, distance, over, onto_empty, onto })
            }
            Movement::Spread(Spread { directions, distance, over }) => {
                let directions = turned(directions);
                Movement::Spread(Spread { directions, distance, over: self.marbles(over) })
            }
            Movement::Fly(Fly { walk, onto_empty, onto }) => {
                let image =
                    |Walk { directions, steps }| Walk { directions: turned(directions), steps };
                Movement::Fly(Fly { walk: walk.map(image), onto_empty, onto: self.marbles(onto) })
            }
            Movement::Sidestep(Sidestep { directions, up_to }) => {
                Movement::Sidestep(Sidestep { directions: turned(directions), up_to })
            }
            Movement::Turn(Rotation { majority, ref around, by }) => {
                let around = self.limit(around.as_ref());
                self.keeps_rings().then_some(Movement::Turn(Rotation { majority, around, by }))?
            }
            Movement::Jump(ref jump) => Movement::Jump(self.jump(jump)),
            Movement::Run(ref run) => Movement::Run(self.run(run)),
        })
    }

    fn jump(&self, jump: &Jump) -> Jump {
        let Jump {
            directions,
            over,
            chain: _,
            longest: _,
            fresh: _,
            offer: _,
            may_stop: _,
            straight: _,
            no_reverse: _,
            no_take: _,
            flying: _,
            take_last: _,
        } = *jump;
        Jump { directions: self.directions(directions), over: self.marbles(over), ..*jump }
    }

    fn run(&self, run: &Run) -> Run {
        let Run {
            directions,
            keep,
            kind: _,
            majority: _,
            outnumber: _,
            up_to: _,
            length: _,
            free_behind: _,
            edge: _,
            no_undo: _,
            travel: _,
            gather: _,
            again: _,
        } = *run;
        Run { directions: self.directions(directions), keep: self.marbles(keep), ..*run }
    }

    fn effect(&self, effect: &Effect) -> Option<Effect> {
        Some(match *effect {
            Effect::Capture(Capture { fate, ref victims, prey, along }) => {
                let victims = match victims {
                    Victims::Flanked { length, against } => {
                        Victims::Flanked { length: *length, against: self.limit(against.as_ref()) }
                    }
                    Victims::Neighbours | Victims::Enclosed => victims.clone(),
                };
                let along = self.directions(along);
                Effect::Capture(Capture { fate, victims, prey: self.marbles(prey), along })
            }
            Effect::TakeOne(TakeOne { length, spare_lines, prey }) => {
                Effect::TakeOne(TakeOne { length, spare_lines, prey: self.marbles(prey) })
            }
            Effect::TakeBack(ref rules) => {
                let rules = rules.iter().map(|rule| self.take_back(rule));
                Effect::TakeBack(rules.collect::<Option<_>>()?)
            }
        })
    }

    fn take_back(&self, rule: &TakeBack) -> Option<TakeBack> {
        let TakeBack { least, most, after, ref cells } = *rule;
        let after = match after {
            Figure::Square => {
                let blocks = self.board.tables().blocks.iter().flatten();
                self.keeps_figures(blocks.map(|block| block.to_vec())).then_some(after)?
            }
            Figure::Line { length, along } => {
                Figure::Line { length, along: self.directions(along) }
            }
        };
        Some(TakeBack { least, most, after, cells: self.region(cells) })
    }

    fn goal(&self, conditions: &[Condition]) -> Option<Goal> {
        conditions.iter().map(|condition| self.condition(condition)).collect()
    }

    fn condition(&self, condition: &Condition) -> Option<Condition> {
        let region = |cells| self.region(cells);
        let turned = |directions| self.directions(directions);
        Some(match *condition {
            // The key of an exchanged position has no place for what these read.
            Condition::Taken { .. } | Condition::FirstMove if self.symmetry.exchanges => {
                return None;
            }
            Condition::Line { length, exactly, along } => {
                Condition::Line { length, exactly, along: turned(along) }
            }
            Condition::Fill(ref cells) => Condition::Fill(region(cells)),
            Condition::Reach(ref cells) => Condition::Reach(region(cells)),
            Condition::Surround(marbles) => Condition::Surround(self.marbles(marbles)),
            Condition::Taken { count, marbles } => {
                Condition::Taken { count, marbles: self.marbles(marbles) }
            }
            Condition::Fewer { count, marbles } => {
                Condition::Fewer { count, marbles: self.marbles(marbles) }
            }
            Condition::Beyond { side, marbles } => {
                Condition::Beyond { side: self.side(side)?, marbles: self.marbles(marbles) }
            }
            Condition::Left { count, ref cells } => Condition::Left { count, cells: region(cells) },
            Condition::Connect { count, ref regions, along } => {
                let mut regions: Vec<CellSet> = regions.iter().map(region).collect();
                regions.sort_by(|one, other| one.iter().cmp(other.iter()));
                Condition::Connect { count, regions, along: turned(along.both_ways()) }
            }
            Condition::OneGroup { along } => {
                Condition::OneGroup { along: turned(along.both_ways()) }
            }
            Condition::Shape(ref pattern) => {
                let placements = pattern.placements(self.board.grid());
                self.keeps_figures(placements).then(|| condition.clone())?
            }
            Condition::With(marbles, ref inner) => {
                Condition::With(self.marbles(marbles), Box::new(self.condition(inner)?))
            }
            Condition::Not(ref inner) => Condition::Not(Box::new(self.condition(inner)?)),
            Condition::Stuck | Condition::Ring | Condition::HandEmpty | Condition::FirstMove => {
                condition.clone()
            }
        })
    }

    fn score(&self, score: &Score) -> Option<Score> {
        Some(match *score {
            Score::Taken if self.symmetry.exchanges => return None,
            Score::Most(ref cells) => Score::Most(self.region(cells)),
            Score::Furthest { side, ref cells } => {
                Score::Furthest { side: self.side(side)?, cells: self.region(cells) }
            }
            Score::LargestGroup { along } => {
                Score::LargestGroup { along: self.directions(along.both_ways()) }
            }
            Score::Taken | Score::Territory => score.clone(),
        })
    }

    /// The side toward which each cell's image lies as far as the cell does toward this one.
    fn side(&self, side: Direction) -> Option<Direction> {
        let grid = self.board.grid();
        let depth = |cell, side| self.board.tables().depth(grid, cell, side);
        let sides = [Direction::North, Direction::East, Direction::South, Direction::West];
        sides.into_iter().find(|&image| {
            grid.cells().all(|cell| depth(self.symmetry.cell(cell), image) == depth(cell, side))
        })
    }

    /// Whether the image of each of some sets of cells is one of them.
    fn keeps_figures(&self, figures: impl Iterator<Item = Vec<Cell>>) -> bool {
        let figures: FxHashSet<CellSet> = figures.map(CellSet::from_iter).collect();
        figures.iter().all(|figure| figures.contains(&self.region(figure)))
    }

    /// Whether the ring round each cell becomes the one round its image, either way round.
    fn keeps_rings(&self) -> bool {
        let rings = &self.board.tables().rings;
        self.board.grid().cells().all(|centre| {
            let ring = &rings[self.symmetry.cell(centre).index()];
            [true, false].into_iter().any(|is_forward| {
                let image = self.way(&rings[centre.index()], true, is_forward);
                let from = |start| ring.iter().cycle().skip(start).take(ring.len());
                (0..ring.len().max(1)).any(|start| from(start).eq(&image))
            })
        })
    }
}
