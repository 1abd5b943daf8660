//! Finds the example moves by letting the engine play. It is always the same game.
//!
//! Only positions that the game reaches are used. Chance seldom lines marbles up at the rim, so the
//! players steer toward what is still to be shown.

use std::collections::BTreeMap;

use super::{Sample, marks};
use crate::board::{
    Board, Cell, Colour, Colours, Condition, Edge, MoveKind, MoveRule, Player, Travel, mix,
};
use crate::describe::Caption;
use crate::engine::{Motion, Move, MoveList, NameForm, Spot, State};
use crate::geometry::{Point, distance};

/// What an example is there to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Plain(MoveKind),
    Chain,
    Offer,
    Far,
    Drop,
    Wrap,
    TakeBack,
}

/// How well a move shows its topic.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// Whether it is good enough to stop looking.
    is_telling: bool,
    detail: i64,
}

/// The topics that need marbles of several colours to meet.
static SHOVES: [Topic; 4] =
    [Topic::Plain(MoveKind::Push), Topic::Plain(MoveKind::Shift), Topic::Drop, Topic::Wrap];

type Best = BTreeMap<Topic, (Merit, Sample)>;

pub(super) fn samples(board: &Board) -> Vec<Sample> {
    const LOOKS_AT_LEAST: u32 = 16;
    const MOST_PLIES: u64 = 600;
    const MOST_MOVES_SEEN: usize = 60_000;
    let mut topics: Vec<Topic> = board.design().players.iter().flat_map(topics_of).collect();
    topics.sort_unstable();
    topics.dedup();
    let mut best = Best::new();
    let mut state = State::new(board);
    let mut list = MoveList::default();
    let mut seen = 0;
    let mut looks = 0;
    for ply in 0..MOST_PLIES {
        if state.ending().is_some() {
            state = State::new(board);
        }
        let turn = state.position().turn;
        if state.moves(&mut list).is_err() || list.is_empty() || seen > MOST_MOVES_SEEN {
            break;
        }
        seen += list.len();
        if !turn.in_setup {
            looks += 1;
            list.iter().for_each(|played| consider(&state, played, &mut best));
        }
        let is_told = |topic| best.get(topic).is_some_and(|(merit, _)| merit.is_telling);
        if looks >= LOOKS_AT_LEAST && topics.iter().all(is_told) {
            break;
        }
        let lacks = |topic| topics.contains(topic) && !is_told(topic);
        let played = if lacks(&Topic::TakeBack) {
            toward_square(&state, &list, ply)
        } else if !turn.in_setup && SHOVES.iter().any(lacks) {
            toward_rim(&state, &list, ply)
        } else {
            by_chance(&state, &list, ply)
        };
        state.make(played);
    }
    // A chain shows all that a single jump does.
    if best.contains_key(&Topic::Chain) {
        best.remove(&Topic::Plain(MoveKind::Jump));
    }
    best.into_values().map(|(_, sample)| sample).collect()
}

fn topics_of(player: &Player) -> Vec<Topic> {
    let mut topics: Vec<Topic> =
        player.moves.iter().map(|rule| Topic::Plain(rule.kind())).collect();
    let particular = [
        (Topic::Chain, player.jumps().any(|jump| jump.chain)),
        (Topic::Offer, player.jumps().any(|jump| jump.offer)),
        (Topic::Far, player.runs().any(|run| run.travel != Travel::One)),
        (Topic::Drop, player.runs().any(|run| run.edge == Edge::Drops)),
        (Topic::Wrap, player.runs().any(|run| run.edge == Edge::Wraps)),
        (Topic::TakeBack, !player.take_backs.is_empty()),
    ];
    topics.extend(particular.into_iter().filter(|(_, applies)| *applies).map(|(topic, _)| topic));
    topics
}

/// With floors, the first cells are filled first: marbles must stand close to carry others.
fn by_chance<'m>(state: &State, list: &'m [Move], ply: u64) -> &'m Move {
    const EARLY_CELLS: usize = 14;
    let spread =
        if state.board().grid().floors() > 1 { list.len().min(EARLY_CELLS) } else { list.len() };
    &list[(mix(ply) % spread as u64) as usize]
}

fn toward_square<'m>(state: &State, list: &'m [Move], ply: u64) -> &'m Move {
    let grid = state.board().grid();
    let mover = state.position().turn.to_move;
    let friends = |played: &&Move| {
        let neighbours = grid.links(played.name.first()).iter().filter_map(|link| link.next);
        let own = neighbours.filter(|&cell| state.position().at(cell) == Some(mover)).count();
        (played.kind == MoveKind::Place, own, mix(ply << 32 | played.name.first().index() as u64))
    };
    list.iter().max_by_key(friends).unwrap_or(&list[0])
}

/// Closes in on the outermost marble that is worth pushing off, and shoves such marbles outward.
fn toward_rim<'m>(state: &State, list: &'m [Move], ply: u64) -> &'m Move {
    const SHOVE_WEIGHT: f64 = 6.0;
    const NOISE_IN_PITCHES: f64 = 3.0;
    let board = state.board();
    let grid = board.grid();
    let wanted = worth_dropping(board, state.position().turn.to_move);
    let outward = |cell: Cell| distance(grid.at(cell), Point::ZERO);
    let Some(target) =
        state.position().cells_of(wanted).max_by(|&a, &b| outward(a).total_cmp(&outward(b)))
    else {
        return by_chance(state, list, ply);
    };
    let away = |cell: Cell| distance(grid.at(cell), grid.at(target));
    let gain = |motion: &Motion| match (motion.from, motion.to) {
        (Spot::Cell(from), Spot::Cell(to)) if wanted.contains(motion.colour) => {
            SHOVE_WEIGHT * (outward(to) - outward(from))
        }
        (Spot::Cell(from), Spot::Cell(to)) => away(from) - away(to),
        _ => 0.0,
    };
    let worth = |(number, played): &(u64, &Move)| {
        let noise = (mix(ply << 32 | number) % 1000) as f64 / 1000.0
            * NOISE_IN_PITCHES
            * board.design().print.pitch;
        (played.motions.iter().map(gain).sum::<f64>() + noise) as i64
    };
    (0..).zip(list).max_by_key(worth).map_or(&list[0], |(_, played)| played)
}

/// Keeps a move if it shows its topic better than the one so far.
fn consider(state: &State, played: &Move, best: &mut Best) {
    let board = state.board();
    let mover = state.position().turn.to_move;
    let topic = topic(played);
    let roll = if played.kind == MoveKind::Roll {
        way_down(state, played.name.first())
    } else {
        Roll::default()
    };
    let merit = merit(state, played, topic, &roll);
    if best.get(&topic).is_some_and(|(known, _)| *known >= merit) {
        return;
    }
    let caption = match topic {
        Topic::Wrap => Caption::Wrap,
        _ if roll.cells.len() > 1 && roll.meets_marble => Caption::RollsToMarble,
        _ if roll.cells.len() > 1 => Caption::RollsToEnd,
        _ => Caption::of(board, mover, played),
    };
    let before = state.position().marbles().to_vec();
    best.insert(
        topic,
        (merit, Sample { mover, played: played.clone(), before, roll: roll.cells, caption }),
    );
}

fn topic(played: &Move) -> Topic {
    let count = |to: Spot| played.motions.iter().filter(|motion| motion.to == to).count();
    match (played.kind, played.name.form) {
        (_, NameForm::Offer) => Topic::Offer,
        (MoveKind::Jump, _) if count(Spot::Taken) > 1 => Topic::Chain,
        (MoveKind::Jump, _) => Topic::Plain(MoveKind::Jump),
        _ if count(Spot::Hand) > 0 => Topic::TakeBack,
        _ if count(Spot::Taken) > 0 => Topic::Drop,
        _ if marks::wrapped(played).is_some() => Topic::Wrap,
        (_, NameForm::Run(_, 2..)) => Topic::Far,
        (kind, _) => Topic::Plain(kind),
    }
}

fn merit(state: &State, played: &Move, topic: Topic, roll: &Roll) -> Merit {
    let board = state.board();
    let grid = board.grid();
    let mover = state.position().turn.to_move;
    let marbles = played.motions.len();
    let others: Colours =
        played.motions.iter().map(|motion| motion.colour).collect::<Colours>().without(mover);
    let shoves = !others.is_empty() || board.colours().len() == 1;
    let near = |count: usize, ideal: usize| -(count.abs_diff(ideal) as i64);
    let travelled =
        if let NameForm::Run(_, cells) = played.name.form { usize::from(cells) } else { 1 };
    let cells = || {
        played.motions.iter().flat_map(|motion| [motion.from.cell(), motion.to.cell()]).flatten()
    };
    let first = played.name.first();
    let spread = || cells().map(|cell| distance(grid.at(cell), grid.at(first))).sum::<f64>() as i64;
    // A row is easier to read than a column, and wide pictures waste less of the page.
    let is_level = i64::from(cells().all(|cell| grid.name(cell).row == grid.name(first).row));

    let (is_telling, detail) = match topic {
        Topic::Plain(MoveKind::Roll) => {
            let has_rolled = roll.cells.len() > 1;
            (has_rolled && roll.meets_marble, roll.cells.len().min(Roll::LONGEST) as i64)
        }
        Topic::Plain(MoveKind::Place) => {
            let neighbours = grid.links(first).iter().filter_map(|link| link.next);
            let filled = neighbours.filter(|&cell| !state.position().is_empty(cell)).count();
            (
                grid.floors() == 1 || grid.name(first).floor > 1,
                near(filled, 2) - i64::from(grid.name(first).floor),
            )
        }
        Topic::Plain(MoveKind::Lift) => (true, -spread()),
        Topic::TakeBack => {
            let stays = played.motions[0].to != Spot::Hand;
            (
                stays && played.kind == MoveKind::Place,
                -spread() - 1000 * i64::from(grid.name(first).floor),
            )
        }
        Topic::Plain(MoveKind::Step | MoveKind::Jump) | Topic::Offer => (true, is_level),
        Topic::Chain => {
            (marbles == 3, near(marbles, 3) * 2 + i64::from(marks::turns(grid, played)))
        }
        Topic::Plain(MoveKind::Sidestep) => (true, near(marbles, 3)),
        Topic::Plain(MoveKind::Turn) => {
            (played.name.form == NameForm::Turn(1), near(marbles, 3) + i64::from(shoves))
        }
        Topic::Plain(MoveKind::Push | MoveKind::Shift | MoveKind::Insert) => {
            let shoves_rival = !others.intersection(board.enemies(mover)).is_empty();
            (
                shoves,
                4 * i64::from(shoves_rival && played.motions[marbles - 1].colour != mover)
                    + 2 * near(marbles, 3)
                    + is_level,
            )
        }
        Topic::Far => (marbles > 1, 2 * near(marbles, 2) + 2 * near(travelled, 2) + is_level),
        Topic::Wrap => (marbles > 1 && shoves && travelled == 1, 2 * near(marbles, 3) + is_level),
        Topic::Drop => {
            let mut dropped = played.motions.iter().filter(|motion| motion.to == Spot::Taken);
            let is_wanted =
                dropped.all(|motion| worth_dropping(board, mover).contains(motion.colour));
            (is_wanted && marbles > 1 && travelled == 1, 2 * near(marbles, 3) + is_level)
        }
    };
    Merit { is_telling, detail }
}

/// The colours that a player's goals ask them to take, or else all but their own.
fn worth_dropping(board: &Board, seat: Colour) -> Colours {
    let asked = |condition: &Condition| match *condition {
        Condition::Taken { colours, .. } => Some(colours),
        _ => None,
    };
    let all = Colours::first(board.colours().len());
    let others = if all.len() == 1 { all } else { all.without(seat) };
    board.player(seat).wins.iter().flatten().find_map(asked).unwrap_or(others)
}

/// One way for a marble to come to rest on a cell.
#[derive(Default)]
struct Roll {
    /// From where it is set to where it rests.
    cells: Vec<Cell>,
    meets_marble: bool,
}

impl Roll {
    const LONGEST: usize = 4;
}

fn way_down(state: &State, target: Cell) -> Roll {
    let position = state.position();
    let rules = &state.board().player(position.turn.to_move).moves;
    let may_enter = |cell: &Cell| {
        rules.iter().any(|rule| matches!(rule, MoveRule::Roll { from } if from.contains(*cell)))
    };
    for groove in &state.board().design().grooves {
        let Some(place) = groove.iter().position(|&cell| cell == target) else { continue };
        let below = groove.get(place + 1);
        if below.is_some_and(|&cell| position.is_empty(cell)) {
            continue;
        }
        let above: Vec<Cell> = groove[..=place]
            .iter()
            .rev()
            .copied()
            .take_while(|&cell| position.is_empty(cell))
            .collect();
        let close_by = above.iter().take(Roll::LONGEST).rposition(may_enter);
        if let Some(entry) = close_by.or_else(|| above.iter().position(may_enter)) {
            return Roll {
                cells: above[..=entry].iter().rev().copied().collect(),
                meets_marble: below.is_some(),
            };
        }
    }
    Roll::default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::describe::Language;

    fn captions(name: &str) -> Vec<String> {
        let source = crate::gallery::find(name).unwrap().source;
        let board = crate::compile(source, name).into_board().unwrap();
        let words = Language::English.wording(&board);
        samples(&board).iter().map(|sample| words.caption(&sample.caption)).collect()
    }

    #[test]
    fn examples_show_what_is_particular() {
        let wanted = [
            ("abalone", "marbles push one of your opponent's marbles one cell"),
            ("abalone", "push one of your opponent's marbles off the board"),
            ("abalone", "step sideways"),
            ("abalone-setup", "push one of your opponent's marbles off the board"),
            ("abalone-princess", "push the “princess” marble off the board"),
            ("abalone-square-slide", "2 cells"),
            ("kuba", "“red” marbles off the board"),
            ("pikk-pakk-3", "comes back in"),
            ("fox-and-geese", "jumps twice"),
            ("hopp-kopp", "offer"),
            ("pylos", "on top of four"),
            ("pylos", "lift"),
            ("pylos", "back"),
            ("emeletes-amoba-thrifty", "back"),
            ("tologatos-amoba", "shoves 2 marbles"),
            ("connect-four", "until it meets another"),
        ];
        for (name, words) in wanted {
            let captions = captions(name);
            assert!(captions.iter().any(|caption| caption.contains(words)), "{name}: {captions:?}");
        }
    }

    #[test]
    fn a_board_that_stays_full_is_shown_full() {
        let small = "layout square 4 x 3\nstart light in a1:c2\nstart dark in row 3 + column d\nmove shift, edge wraps\nlose when stuck\nwin when fill row 1";
        for source in [crate::gallery::find("pikk-pakk-3").unwrap().source, small] {
            let board = crate::compile(source, "full").into_board().unwrap();
            let examples = super::super::find(&board);
            assert_eq!(examples.len(), 1, "a run can only wrap");
            assert!(examples[0].sample.before.iter().all(Option::is_some));
        }
    }

    #[test]
    fn no_example_shows_a_run_that_cannot_be_lined_up() {
        // The two colours never share a row, so neither can push the other.
        let source = "layout square 5 x 2\nstart light in a1:b1\nstart dark in a2:b2\nmove push east west, edge drops\nlose when stuck\nwin when fill d1 + e2";
        let board = crate::compile(source, "apart").into_board().unwrap();
        let samples = samples(&board);
        assert_eq!(samples.len(), 2);
        assert!(
            samples.iter().all(|it| it
                .played
                .motions
                .iter()
                .all(|motion| motion.colour == it.mover))
        );
    }

    #[test]
    fn every_example_is_a_legal_move_in_its_picture() {
        let mut checked = 0;
        for seed in 0..60 {
            let source = crate::random_boards::source(seed);
            let compilation = crate::compile(&source, "random");
            let Some(board) = compilation.board() else { continue };
            // A picture does not show the hands, nor that a turn was missed.
            let can_be_set_up = |sample: &&Sample| {
                sample.played.offer().is_none()
                    && board.player(sample.mover).supply.is_none_or(|supply| supply > 0)
            };
            for sample in super::super::find(board)
                .iter()
                .map(|example| &example.sample)
                .filter(can_be_set_up)
            {
                let state = State::arranged(board, &sample.before, sample.mover);
                let mut list = MoveList::default();
                state.moves(&mut list).unwrap();
                let after = state.position().arrangement_after(&sample.played);
                let is_listed =
                    list.iter().any(|played| state.position().arrangement_after(played) == after);
                assert!(is_listed, "{}:\n{source}", sample.played.name.text(board.grid()));
                checked += 1;
            }
        }
        assert!(checked > 40, "{checked}");
    }
}
