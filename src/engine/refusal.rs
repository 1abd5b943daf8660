//! Says which rule forbids a move that is not among the legal ones.

use super::generate::jump::{Flight, is_rested};
use super::generate::run::{Convoy, Obstacle};
use super::generate::{Mover, roll, turn};
use super::notation::{Form, Name, Way};
use super::reader::NamedMove;
use crate::board::{Cell, CellName, Direction, Directions, Jump, MoveKind, MoveRule};
use crate::text::{self, counted};

/// A cause, with how far the move got before it failed: the furthest is the one meant.
type Refusal = (usize, String);

struct Judge<'j> {
    mover: &'j Mover<'j>,
    name: &'j Name,
    legal: &'j [NamedMove],
}

pub(super) fn cause(mover: &Mover, name: &Name, legal: &[NamedMove]) -> String {
    let judge = Judge { mover, name, legal };
    let player = mover.board.player(mover.seat);
    if mover.position.turn.in_setup {
        return judge.in_setup();
    }
    if let Some(cell) = mover.position.turn.offered {
        return format!(
            "you must take the marble offered on {}: {}",
            judge.cell(cell),
            judge.choices(|_| true)
        );
    }
    let refusals = player.moves.iter().filter_map(|rule| judge.by_rule(rule));
    match refusals.rev().max_by_key(|(progress, _)| *progress) {
        Some((progress, cause)) if progress < usize::MAX => cause,
        _ if mover.must_jump() => {
            format!("you must jump when you can: {}", judge.choices(|_| true))
        }
        Some((_, cause)) => cause,
        None => {
            let mut kinds: Vec<String> =
                player.moves.iter().map(|rule| rule.kind().name().to_owned()).collect();
            kinds.dedup();
            format!(
                "you have no such kind of move; you can {}, as in {}",
                text::join(kinds, "or"),
                judge.choices(|_| true)
            )
        }
    }
}

/// For a move that its own rule allows, but that something else forbids.
fn otherwise(cause: &str) -> Refusal {
    (usize::MAX, cause.to_owned())
}

impl Judge<'_> {
    fn cell(&self, cell: Cell) -> CellName {
        self.mover.board.grid().name(cell)
    }

    fn choices(&self, test: impl Fn(&NamedMove) -> bool) -> String {
        text::join(
            self.legal.iter().filter(|other| test(other)).take(4).map(|other| &other.text),
            "or",
        )
    }

    fn directions(&self, directions: Directions) -> String {
        let tiling = self.mover.board.grid().tiling();
        text::join(directions.iter().flatten().map(|direction| tiling.word(direction)), "or")
    }

    fn filled(&self, cell: Cell) -> Option<String> {
        (!self.mover.position.is_empty(cell))
            .then(|| format!("{} is already filled", self.cell(cell)))
    }

    fn not_own(&self, cell: Cell) -> Option<String> {
        match self.mover.position.at(cell) {
            None => Some(format!("there is no marble on {}", self.cell(cell))),
            Some(colour) if colour == self.mover.seat => None,
            Some(colour) => Some(format!(
                "the marble on {} is {}, not yours",
                self.cell(cell),
                self.mover.board.colour_name(colour)
            )),
        }
    }

    fn not_open(&self, cell: Cell) -> Option<String> {
        let hangs = !self.mover.position.is_supported(self.mover.board, cell);
        self.filled(cell).or_else(|| {
            hangs.then(|| format!("{} needs all four cells under it filled", self.cell(cell)))
        })
    }

    fn empty_hand(&self) -> Option<String> {
        (!self.mover.has_marble_in_hand()).then(|| "your hand is empty".to_owned())
    }

    fn in_setup(&self) -> String {
        let cell = self.name.first();
        match (self.name.form, self.name.cells().1) {
            (Form::Path(1), []) => self.not_open(cell).unwrap_or_else(|| {
                format!("{} is outside the region where you set up", self.cell(cell))
            }),
            _ => format!(
                "the marbles are still being set up; name an empty cell, like {}",
                self.choices(|_| true)
            ),
        }
    }

    /// `None` if the rule makes no move of this form.
    fn by_rule(&self, rule: &MoveRule) -> Option<Refusal> {
        let (first, (path, back)) = (self.name.first(), self.name.cells());
        Some(match (rule, self.name.form) {
            (MoveRule::Roll { from }, Form::Path(1)) if back.is_empty() => {
                self.roll(first, from.contains(first))
            }
            (MoveRule::Place { cells }, Form::Path(1)) => {
                match self.empty_hand().or_else(|| self.not_open(first)) {
                    Some(cause) => (1, cause),
                    None if !cells.contains(first) => (
                        1,
                        format!("{} is outside the region where you may place", self.cell(first)),
                    ),
                    None => self.take_back(),
                }
            }
            (MoveRule::Lift, Form::Path(2)) => self.lift(first, path[1]),
            (MoveRule::Step { directions }, Form::Path(2)) if back.is_empty() => {
                self.step(first, path[1], *directions)
            }
            (MoveRule::Jump(rule), Form::Path(2..)) if back.is_empty() => self.jump(path, rule),
            (MoveRule::Jump(rule), Form::Offer) if rule.offer => self.offer(first),
            (MoveRule::Run(run), Form::Run(way, distance)) if run.kind != MoveKind::Insert => {
                self.run(run, way, distance)
            }
            (MoveRule::Run(run), Form::Insert(way)) if run.kind == MoveKind::Insert => {
                self.run(run, way, 1)
            }
            (MoveRule::Run(run), Form::Path(1)) if run.kind == MoveKind::Insert => {
                match self.choices(|other| other.played.name.first() == first) {
                    none if none.is_empty() => (
                        0,
                        self.empty_hand().unwrap_or_else(|| {
                            format!("no marble can enter at {} now", self.cell(first))
                        }),
                    ),
                    some => (0, format!("say which way the marble goes in: {some}")),
                }
            }
            (MoveRule::Sidestep { directions, up_to }, Form::Sidestep(direction)) => {
                self.sidestep(first, path[1], direction, *directions, *up_to)
            }
            (MoveRule::Turn { majority }, Form::Turn(steps)) => self.turn(first, steps, *majority),
            _ => return None,
        })
    }

    fn roll(&self, cell: Cell, may_enter: bool) -> Refusal {
        if let Some(cause) = self.empty_hand().or_else(|| self.filled(cell)) {
            return (1, cause);
        }
        let places: Vec<_> = roll::resting_places(self.mover, cell)
            .into_iter()
            .map(|rest| self.cell(rest))
            .collect();
        match places.len() {
            _ if !may_enter => {
                (1, format!("{} is outside the region where you may set a marble", self.cell(cell)))
            }
            2.. => (
                2,
                format!(
                    "a marble on {} could roll to {}; name where it comes to rest",
                    self.cell(cell),
                    text::join(places, "or")
                ),
            ),
            _ => otherwise("the marble cannot come to rest there"),
        }
    }

    /// For a placement or lift that is sound in itself.
    fn take_back(&self) -> Refusal {
        let same_path = |other: &NamedMove| other.played.name.cells().0 == self.name.cells().0;
        let takes_back = self
            .legal
            .iter()
            .any(|other| same_path(other) && !other.played.name.cells().1.is_empty());
        match takes_back {
            true => (
                3,
                format!(
                    "this makes a square, and you take back your own free marbles, as in {}",
                    self.choices(same_path)
                ),
            ),
            false => otherwise("this makes no square that lets you take marbles back"),
        }
    }

    fn lift(&self, from: Cell, to: Cell) -> Refusal {
        let Mover { board, position, .. } = *self.mover;
        let cause = if let Some(cause) = self.not_own(from).or_else(|| self.not_open(to)) {
            cause
        } else if self.cell(to).floor <= self.cell(from).floor {
            "a lift must go to a higher floor".to_owned()
        } else if !position.is_free(board, from) {
            format!("another marble rests on {}", self.cell(from))
        } else if board.tables().carries[from.index()].contains(&to) {
            format!("{} would rest on the marble that you lift", self.cell(to))
        } else if !self.mover.has_marble_in_hand() {
            "you may lift only while your hand is not empty".to_owned()
        } else {
            return self.take_back();
        };
        (1, cause)
    }

    fn step(&self, from: Cell, to: Cell, directions: Directions) -> Refusal {
        let grid = self.mover.board.grid();
        if let Some(cause) = self.not_own(from) {
            (0, cause)
        } else if !grid.are_neighbours(from, to) {
            (1, format!("{} is not next to {} on a line", self.cell(to), self.cell(from)))
        } else if !grid.links_in(from, directions).any(|link| link.next == Some(to)) {
            (2, format!("you may step only {}", self.directions(directions)))
        } else {
            self.filled(to).map_or(otherwise("that step is not allowed now"), |cause| (3, cause))
        }
    }

    fn jump(&self, path: &[Cell], rule: &Jump) -> Refusal {
        let Mover { board, .. } = *self.mover;
        if let Some(cause) = self.not_own(path[0]) {
            return (0, cause);
        }
        if path.len() > 2 && !rule.chain {
            return (2, "a move is one jump; there are no chains here".to_owned());
        }
        let mut flight = Flight::new(self.mover, rule, path[0]);
        for (done, &target) in path[1..].iter().enumerate() {
            let here = flight.here();
            if flight.jump_to(target) {
                continue;
            }
            let toward = |directions| {
                board.grid().links_in(here, directions).find(|link| link.beyond == Some(target))
            };
            let cause = match toward(rule.directions)
                .and_then(|link| link.next)
                .map(|over| (self.cell(over), flight.at(over)))
            {
                None if toward(board.grid().tiling().any()).is_some() => {
                    format!("you may jump only {}", self.directions(rule.directions))
                }
                None => {
                    return (
                        1 + 4 * done,
                        format!(
                            "{} is not two cells from {} on a line",
                            self.cell(target),
                            self.cell(here)
                        ),
                    );
                }
                Some((over, None)) => format!("there is no marble on {over} to jump over"),
                Some((over, Some(colour))) if !rule.over.contains(colour) => {
                    format!(
                        "you may not jump over the {} marble on {over}",
                        board.colour_name(colour)
                    )
                }
                Some(_) => format!("{} is already filled", self.cell(target)),
            };
            return (2 + 4 * done, cause);
        }
        let progress = 4 * path.len();
        if !is_rested(self.mover, rule, path[0]) {
            (
                progress,
                format!("the marble on {} made your last jump; use another", self.cell(path[0])),
            )
        } else if rule.chain && flight.can_go_on() {
            (progress, format!("the marble must go on jumping from {}", self.cell(flight.here())))
        } else if rule.longest && (rule.compulsory || !self.mover.must_jump()) {
            (
                progress,
                format!(
                    "you must take as many as you can: {}",
                    self.choices(|other| other.played.kind == MoveKind::Jump)
                ),
            )
        } else {
            otherwise("that jump is not allowed now")
        }
    }

    fn offer(&self, cell: Cell) -> Refusal {
        let cause = match self.mover.position.turn.may_offer {
            true => self.filled(cell).unwrap_or_else(|| {
                format!("your opponent could not jump a marble on {}", self.cell(cell))
            }),
            false => {
                "you may offer a marble only when your opponent has just had no move".to_owned()
            }
        };
        (1, cause)
    }

    fn run(&self, rule: &crate::board::Run, way: Way, distance: u16) -> Refusal {
        let (cell, kind) = (self.name.first(), rule.kind.name());
        let links = self.mover.board.grid().links(cell).iter().filter(|link| Way::of(link) == way);
        let refusals = links.map(|link| {
            if !rule.directions.contains(link.heading) {
                return (1, format!("you may {kind} only {}", self.directions(rule.directions)));
            }
            let mut convoy = match Convoy::new(self.mover, rule, link) {
                Ok(convoy) => convoy,
                Err(obstacle) => return (2, self.obstacle(obstacle, kind)),
            };
            let stop = (3..)
                .take(distance.into())
                .find_map(|progress| Some((progress, convoy.advance().err()?)));
            stop.map_or(otherwise("that move is not allowed now"), |(progress, obstacle)| {
                (progress, self.obstacle(obstacle, kind))
            })
        });
        refusals.max().unwrap_or_else(|| {
            match self.choices(|other| other.played.name.first() == cell) {
                none if none.is_empty() => {
                    (0, format!("no line leaves {} that way", self.cell(cell)))
                }
                some => (0, format!("say which way to go from {}: {some}", self.cell(cell))),
            }
        })
    }

    fn obstacle(&self, obstacle: Obstacle, kind: &str) -> String {
        let cell = self.cell(self.name.first());
        let a_move = if kind == "insert" { "an insert".to_owned() } else { format!("a {kind}") };
        match obstacle {
            Obstacle::NotOwn | Obstacle::NoMarble => {
                self.not_own(self.name.first()).unwrap_or_default()
            }
            Obstacle::MarbleBehind => {
                format!("there is a marble behind {cell}; {a_move} begins at the back of its run")
            }
            Obstacle::NotFirstCell => {
                format!("{cell} is not the first cell of its line in that direction")
            }
            Obstacle::OutsideEntry => format!("{cell} is outside the region where you may insert"),
            Obstacle::EmptyHand => "your hand is empty".to_owned(),
            Obstacle::FullRing => "this ring is full, so it cannot move".to_owned(),
            Obstacle::NoOwnMarble => "the run must hold a marble of yours all the way".to_owned(),
            Obstacle::Undo => {
                "you may not move back the marbles that your opponent has just moved".to_owned()
            }
            Obstacle::Majority { own, rival, all } => {
                let against = if own + rival == all {
                    String::new()
                } else {
                    format!(", against {rival} of another player")
                };
                format!(
                    "you have {own} of these {all} marbles{against}; {a_move} needs the majority"
                )
            }
            Obstacle::Outnumber { own, all } if own * 2 <= all => {
                format!(
                    "you have {own} of these {all} marbles; yours must outnumber the ones they push"
                )
            }
            Obstacle::Outnumber { .. } => {
                "all your marbles in the run must stand behind the others".to_owned()
            }
            Obstacle::UpTo { own, most } => {
                format!("the run holds {own} of your marbles; {a_move} moves at most {most}")
            }
            Obstacle::Length { all, least, most } => {
                let allowed =
                    if least == most { least.to_string() } else { format!("{least} to {most}") };
                format!("the run has {}; {a_move} needs {allowed}", counted(all, "marble"))
            }
            Obstacle::EdgeStops => "the run would go past the end of its line".to_owned(),
            Obstacle::Keep(colour) if colour == self.mover.seat => {
                "you may not drop a marble of your own".to_owned()
            }
            Obstacle::Keep(colour) => {
                format!("you may not drop the {} marble", self.mover.board.colour_name(colour))
            }
            Obstacle::TooFar => "the run may not travel that far".to_owned(),
            Obstacle::Touches => "the run stops when it touches another marble".to_owned(),
            Obstacle::Wrapped => "the run stops once a marble has wrapped round".to_owned(),
        }
    }

    fn sidestep(
        &self,
        first: Cell,
        last: Cell,
        aside: Direction,
        directions: Directions,
        up_to: Option<u32>,
    ) -> Refusal {
        let grid = self.mover.board.grid();
        let Some(along) = grid
            .links_in(first, directions.both_ways())
            .find(|link| grid.ray(link).any(|cell| cell == last))
        else {
            return (
                0,
                format!(
                    "{} and {} are not the ends of a row that may sidestep",
                    self.cell(first),
                    self.cell(last)
                ),
            );
        };
        let between = grid.ray(along).take_while(|&cell| cell != last);
        let row: Vec<Cell> = [first].into_iter().chain(between).chain([last]).collect();
        let blocked = |&cell: &Cell| match grid.neighbour(cell, aside) {
            Some(target) => self.filled(target),
            None => Some(format!("the marble on {} would leave the board", self.cell(cell))),
        };
        let cause = if let Some(cause) = row.iter().find_map(|&cell| self.not_own(cell)) {
            cause
        } else if let Some(most) = up_to.filter(|&most| row.len() > most as usize) {
            format!("these are {} marbles; a sidestep moves at most {most}", row.len())
        } else if !directions.contains(Some(aside)) {
            format!("you may sidestep only {}", self.directions(directions))
        } else if grid.line(along).runs_in(Directions::only(Some(aside))) {
            "a sidestep must leave the line that the marbles stand on".to_owned()
        } else {
            return row
                .iter()
                .find_map(blocked)
                .map_or(otherwise("that sidestep is not allowed now"), |cause| (2, cause));
        };
        (1, cause)
    }

    fn turn(&self, centre: Cell, steps: u16, majority: bool) -> Refusal {
        let Some((_, ring)) =
            self.mover.board.tables().rings.iter().find(|(cell, _)| *cell == centre)
        else {
            return (0, format!("{} has no full ring of neighbours", self.cell(centre)));
        };
        let cause = match turn::strengths(self.mover, ring) {
            _ if !self.mover.position.is_empty(centre) => {
                format!("{} is filled; a ring turns around an empty cell", self.cell(centre))
            }
            (0, _) => "the ring must hold a marble of yours".to_owned(),
            (own, rival) if majority && own <= rival => {
                format!(
                    "you have {} in this ring against {rival}; a turn needs the majority",
                    counted(own, "marble")
                )
            }
            _ if usize::from(steps) >= ring.len() => {
                format!("this ring turns by 1 to {} steps", ring.len() - 1)
            }
            _ => return otherwise("that turn is not allowed now"),
        };
        (1, cause)
    }
}
