//! The rules in English.

use super::{Area, Labels, Wording};
use crate::board::{
    Board, CellSet, Colour, Colours, Condition, Direction, Directions, Edge, Jump, MoveKind, MoveRule, Run, Score,
    Setup, TakeBack, Tiling, Travel,
};
use crate::text::{capitalise, counted, join};

pub(super) struct English<'b>(pub &'b Board);

fn noun(area: &Area) -> String {
    match area {
        Area::Everywhere => "the board".to_owned(),
        Area::Named(name) => format!("the area marked “{name}”"),
        Area::Edge => "the edge of the board".to_owned(),
        Area::Floor(floor) => format!("floor {floor}"),
        Area::Rows(first, last) if first == last => format!("row {first}"),
        Area::Rows(first, last) => format!("rows {first} to {last}"),
        Area::Columns(first, last) if first == last => format!("column {first}"),
        Area::Columns(first, last) => format!("columns {first} to {last}"),
        Area::Block(first, last) => format!("the block from {first} to {last}"),
        Area::Outside(inner) => format!("all the board but {}", noun(inner)),
        Area::Cells(cells) if cells.is_empty() => "no cell".to_owned(),
        Area::Cells(cells) => join(cells, "and"),
    }
}

fn between(least: u32, most: u32) -> String {
    match least {
        _ if least == most => format!("exactly {most}"),
        0 => format!("up to {most}"),
        _ if least + 1 == most => format!("{least} or {most}"),
        _ => format!("{least} to {most}"),
    }
}

impl English<'_> {
    /// " in the castle", or nothing for the whole board.
    fn within(&self, cells: &CellSet) -> String {
        match Area::of(self.0, cells) {
            Area::Everywhere => String::new(),
            Area::Outside(inner) => format!(" outside {}", noun(&inner)),
            Area::Cells(cells) if cells.len() > 1 => format!(" among {}", join(cells, "and")),
            area @ (Area::Edge | Area::Floor(_) | Area::Cells(_)) => format!(" on {}", noun(&area)),
            area => format!(" in {}", noun(&area)),
        }
    }

    fn direction(&self, direction: Direction) -> &'static str {
        let on_paper = ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];
        let on_rings = [
            "outward",
            "on the outward clockwise spiral",
            "clockwise",
            "on the inward clockwise spiral",
            "inward",
            "on the inward anticlockwise spiral",
            "anticlockwise",
            "on the outward anticlockwise spiral",
        ];
        (if self.0.grid().tiling() == Tiling::Rings { on_rings } else { on_paper })[direction as usize]
    }

    fn directions(&self, directions: Directions) -> String {
        let tiling = self.0.grid().tiling();
        let [any, orthogonal, diagonal] = match tiling {
            Tiling::Square => ["along a row, a column or a diagonal", "along a row or a column", "along a diagonal"],
            Tiling::Rings => ["along a ring, a spoke or a spiral", "along a ring or a spoke", "along a spiral"],
            Tiling::Hex => ["in any of the six directions"; 3],
            Tiling::Triangles => ["along a strip of triangles"; 3],
            Tiling::Arcs => ["along one curve"; 3],
            Tiling::Free => ["along one line"; 3],
        };
        match directions {
            _ if directions == tiling.any() => any.to_owned(),
            _ if directions == tiling.orthogonal() => orthogonal.to_owned(),
            _ if directions == tiling.diagonal() => diagonal.to_owned(),
            _ => join(directions.iter().flatten().map(|direction| self.direction(direction)), "or"),
        }
    }

    /// "of your own", "of your opponent", "of the colour red".
    fn whose(&self, seat: Colour, colours: Colours) -> String {
        let (board, enemies) = (self.0, self.0.enemies(seat));
        if colours.len() == board.colours().len() && colours.len() > 1 {
            return "of any colour".to_owned();
        }
        let has_enemies = !enemies.is_empty() && colours.intersection(enemies) == enemies;
        let named = if has_enemies { colours.difference(enemies) } else { colours }.without(seat);
        let opponents = if enemies.len() == 1 { "of your opponent" } else { "of another player" };
        let parts = (colours.contains(seat).then(|| "of your own".to_owned()).into_iter())
            .chain(has_enemies.then(|| opponents.to_owned()))
            .chain(named.iter().map(|colour| format!("marked “{}”", board.colour_name(colour))));
        if colours.is_empty() { "of another player".to_owned() } else { join(parts, "or") }
    }

    fn jump(&self, seat: Colour, jump: &Jump) -> Vec<Option<String>> {
        let say = |holds: bool, sentence: &str| holds.then(|| sentence.to_owned());
        let over = match self.0.colours().len() {
            1 => String::new(),
            _ => format!(" {}", self.whose(seat, jump.over)),
        };
        vec![
            Some(format!(
                "Jump one of your marbles {}, over a neighbouring marble{over}, onto the empty cell behind it. Take the jumped marble off.",
                self.directions(jump.directions)
            )),
            say(jump.chain, "The same marble must go on jumping while it can, and may turn between jumps."),
            say(jump.compulsory, "If you can jump like this, you must."),
            say(jump.longest && jump.chain, "Choose a way that takes the most marbles."),
            say(jump.fresh, "The marble that jumped in your last move may not jump in this one."),
            say(
                jump.offer,
                "If your opponent has just had no move (they knock) and you could jump, you may instead set a spare \
                 marble of your colour on an empty cell where they can jump it; they must take it at once.",
            ),
        ]
    }

    fn run(&self, seat: Colour, run: &Run) -> Vec<Option<String>> {
        let say = |holds: bool, sentence: &str| holds.then(|| sentence.to_owned());
        let directions = self.directions(run.directions);
        let lead = match run.kind {
            MoveKind::Push => format!(
                "Push one of your marbles one cell {directions}, together with the unbroken run of marbles in front of it."
            ),
            MoveKind::Shift => {
                format!("Shift a whole unbroken run of marbles one cell {directions}. It must hold a marble of yours.")
            }
            _ => format!(
                "Slide a marble from your hand in at the end of a line{}, moving {directions}; it shoves the run of marbles in its way one cell, and counts as part of that run.",
                run.from.as_ref().map_or(String::new(), |from| self.within(from))
            ),
        };
        let (has_ends, has_rings) = self.0.grid().open_and_closed(run.directions);
        let drops = run.edge == Edge::Drops;
        vec![
            Some(lead),
            run.length.map(|(least, most)| {
                format!(
                    "The run must be {} long.",
                    between(least, most) + if most == 1 { " marble" } else { " marbles" }
                )
            }),
            say(run.majority, "You must have more marbles in the run than any other player."),
            say(run.outnumber, "Your marbles must stand together at the back, and outnumber any in front of them."),
            run.up_to.map(|most| format!("At most {most} of the marbles may be yours.")),
            say(
                run.free_behind && run.kind == MoveKind::Push,
                "The cell behind the run must be empty or off the board.",
            ),
            say(
                has_ends,
                match run.edge {
                    Edge::Stops => "No marble may go off the board.",
                    Edge::Drops => "A marble that goes off the board is taken by you.",
                    Edge::Wraps => {
                        "A marble that goes off the board comes back in the cell freed at the back of the run."
                    }
                },
            ),
            (drops && !run.keep.is_empty())
                .then(|| format!("You may not drop a marble {}.", self.whose(seat, run.keep))),
            say(has_rings && run.kind != MoveKind::Insert, "A full ring cannot move."),
            say(run.travel == Travel::Any, "The run may go on for any number of cells, but fewer than its line has."),
            say(
                run.travel == Travel::Own,
                "The run may travel as many cells as it began with marbles of yours, but fewer than its line has.",
            ),
            say(
                run.travel != Travel::One && run.gather,
                "Marbles that it meets join it, and it goes on only while these rules still hold.",
            ),
            say(
                run.travel != Travel::One && !run.gather,
                "It stops when it touches another marble, and goes on only while these rules still hold.",
            ),
            say(run.travel != Travel::One && run.edge == Edge::Wraps, "It stops once a marble has come round."),
            say(
                run.no_undo,
                "You may not move straight back any marble that an opponent has just moved along this line, unless their move dropped one.",
            ),
            say(run.again && drops, "After dropping a marble that is not yours, you move again."),
        ]
    }
}

impl Wording for English<'_> {
    fn labels(&self) -> &'static Labels {
        &super::labels::ENGLISH
    }

    fn floor(&self, number: u16) -> String {
        format!("Floor {number}")
    }

    fn colour(&self, colour: Colour) -> String {
        self.0.colour_name(colour).to_owned()
    }

    fn turn_order(&self) -> String {
        let names: Vec<&str> = self.0.player_names().collect();
        match names.len() {
            1 => "A puzzle for one.".to_owned(),
            count => format!("For {count} players, who take turns: {}.", names.join(", then ")),
        }
    }

    fn start_marbles(&self) -> String {
        "Lay out the marbles as the board shows.".to_owned()
    }

    fn supply(&self, count: u32) -> String {
        format!("Take {} into your hand.", counted(count, "marble"))
    }

    fn setup(&self, setup: &Setup) -> String {
        format!(
            "Before play, set down {}, one each turn, on empty cells{}.",
            counted(setup.count, "marble"),
            self.within(&setup.cells)
        )
    }

    fn after_setup(&self) -> String {
        match self.0.design().last_starts {
            true => "Whoever sets the last one makes the first move.".to_owned(),
            false => format!("Then play begins with {}.", self.colour(Colour::new(0))),
        }
    }

    fn choice_of_moves(&self) -> String {
        "Make one of these moves.".to_owned()
    }

    fn floors(&self) -> String {
        "A marble can go upstairs wherever four marbles of any colour stand in a square. A marble is free when none rests on it.".to_owned()
    }

    fn move_rule(&self, seat: Colour, rule: &MoveRule) -> String {
        let sentences = match rule {
            MoveRule::Roll { from } => {
                let board = self.0;
                let has_grooves = !board.design().grooves.is_empty();
                vec![
                    Some(format!("Set a marble from your hand on an empty cell{}.", self.within(from))),
                    has_grooves.then(|| "It rolls along the arrows until it meets a marble or its groove ends.".to_owned()),
                    board.has_crossing_grooves().then(|| "Where grooves cross, you choose one, and the marble keeps to it.".to_owned()),
                    (has_grooves && !board.tables().flat.is_empty()).then(|| "On a cell without a groove it stays put.".to_owned()),
                ]
            }
            MoveRule::Place { cells } => vec![Some(format!("Set a marble from your hand on an empty cell{}.", self.within(cells)))],
            MoveRule::Lift => vec![Some(
                "Lift a free marble of yours to a higher floor, onto four others. You may do this only while your hand is not empty.".to_owned(),
            )],
            MoveRule::Step { directions } => {
                vec![Some(format!("Step one of your marbles to the next cell {}, if it is empty.", self.directions(*directions)))]
            }
            MoveRule::Jump(jump) => self.jump(seat, jump),
            MoveRule::Run(run) => self.run(seat, run),
            MoveRule::Sidestep { directions, up_to } => vec![Some(format!(
                "Sidestep with {} of your marbles that are neighbours in a line: all move one cell the same way, off their line, \
                 onto empty cells. The line and the move each go {}.",
                up_to.map_or("2 or more".to_owned(), |most| between(2, most)),
                self.directions(*directions),
            ))],
            MoveRule::Turn { majority } => vec![
                Some(format!(
                    "Turn the ring of {} cells around an empty cell, with all its marbles, by one step or more but less than a full turn.",
                    self.0.grid().tiling().any().iter().count()
                )),
                Some(match majority {
                    true => "You must have more marbles in the ring than any other player.".to_owned(),
                    false => "The ring must hold a marble of yours.".to_owned(),
                }),
            ],
        };
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn take_back(&self, rule: &TakeBack) -> String {
        format!(
            "When the marble that you place or lift completes a square of four of yours{}, take {} of your free marbles back into your hand, one after another{}.",
            self.within(&rule.cells),
            between(rule.least, rule.most),
            if rule.least > 1 { " (or all there are)" } else { "" },
        )
    }

    fn goal(&self, wins: bool, conditions: Vec<String>) -> String {
        format!("You {} when {}.", if wins { "win" } else { "lose" }, conditions.join(", and "))
    }

    fn condition(&self, seat: Colour, condition: &Condition) -> String {
        match *condition {
            Condition::Line { length, exactly, along } => {
                let count = if exactly { format!("exactly {length} (no more)") } else { length.to_string() };
                format!("you have {count} in a row {}", self.directions(along))
            }
            Condition::Fill(ref cells) => format!("your marbles fill {}", noun(&Area::of(self.0, cells))),
            Condition::Reach(ref cells) => match self.within(cells) {
                anywhere if anywhere.is_empty() => "you have a marble on the board".to_owned(),
                place => format!("you have a marble{place}"),
            },
            Condition::Surround(colours) => {
                format!(
                    "your marbles stand on every side of a marble {} that is not on the edge",
                    self.whose(seat, colours)
                )
            }
            Condition::Taken { count, colours } => {
                format!("you have taken {} {}", counted(count, "marble"), self.whose(seat, colours))
            }
            Condition::Fewer { count, colours } => {
                format!(
                    "there are fewer than {} {} left in the game",
                    counted(count, "marble"),
                    self.whose(seat, colours)
                )
            }
            Condition::Beyond { side, colours } => {
                let further = ["higher up", "further right", "lower down", "further left"][side as usize / 2];
                format!("one of your marbles is {further} than every marble {}", self.whose(seat, colours))
            }
            Condition::Left { count, ref cells } => {
                let (verb, all) = if count == 1 { ("is", ", and it is") } else { ("are", ", all") };
                let place = Some(self.within(cells)).filter(|place| !place.is_empty());
                format!(
                    "exactly {} {verb} left on the board{}",
                    counted(count, "marble"),
                    place.map_or(String::new(), |place| format!("{all}{place}"))
                )
            }
            Condition::Stuck => "it is your turn and you cannot move".to_owned(),
        }
    }

    fn score(&self, score: &Score) -> String {
        let place = self.within(&score.cells);
        match score.furthest {
            None => format!("You score a point for each of your marbles{place}."),
            Some(side) => {
                let (line, from) =
                    [("row", "bottom"), ("column", "left"), ("row", "top"), ("column", "right")][side as usize / 2];
                format!(
                    "Your score is the {line} of your foremost marble{place}, counted from 1 at the {from}; with none there, it is 0."
                )
            }
        }
    }

    fn drop_out(&self) -> String {
        "A player who loses drops out, but their marbles stay; the last one in wins.".to_owned()
    }

    fn standstill(&self, is_scored: bool, can_repeat: bool) -> String {
        let repeats = if can_repeat { ", or the same position comes a third time" } else { "" };
        capitalise(&match (self.0.is_puzzle(), is_scored) {
            (true, _) => format!("if you run out of moves before that{repeats}, start again."),
            (false, true) => format!("when nobody can move{repeats}, the highest score wins; a tie is a draw."),
            (false, false) => format!("if nobody can move{repeats}, it is a draw."),
        })
    }

    fn skipping(&self) -> String {
        "A player who cannot move, and has not lost, misses the turn.".to_owned()
    }

    fn draw_after(&self, moves: u32) -> String {
        match self.0.is_puzzle() {
            true => format!("You have at most {}.", counted(moves, "move")),
            false => format!("After {} in all, it is a draw.", counted(moves, "move")),
        }
    }
}
