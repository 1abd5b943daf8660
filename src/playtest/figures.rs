//! A playtest's figures with their labels, for the terminal, the report and the studio.

use super::{Playtest, Results, Share};
use crate::board::{Board, Colour};
use crate::messages::{Argument, Message, messages};

/// What is played on a board. A catalogue chooses its words by it: `game` or `try`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Played {
    Games,
    /// One player's attempts at a puzzle, which are solved or failed, and never won or drawn.
    Tries,
}

impl Played {
    pub fn on(board: &Board) -> Self {
        if board.is_puzzle() { Self::Tries } else { Self::Games }
    }

    /// "1 game", or "20 tries".
    pub fn counted(self, count: u64) -> Message {
        PlaytestFigure::Games { played: self, count }.into()
    }
}

impl Argument for Played {
    fn into_message(self) -> Message {
        Message::verbatim(match self {
            Self::Games => "game",
            Self::Tries => "try",
        })
    }
}

messages! {
    /// A way in which a game or a try can end.
    pub(super) enum PlaytestOutcome {
        WonBy { name: Message },
        Drawn,
        Solved,
        Failed,
        Unfinished,
    }

    enum PlaytestLabel {
        Players,
        Setup,
        Length,
        Choice,
        Unused,
        Variety,
        Skill,
    }

    enum PlaytestFigure {
        Games { played: Played, count: u64 },
        Seated { name: Message, strength: Message },
        Setup { plies: Message },
        FixedLength { plies: usize },
        Length { mean: Message, median: usize, shortest: usize, longest: usize },
        CutLength { length: Message, unfinished: Message },
        Choice { moves: Message },
        Unused { cells: usize, games: Message },
        Variety { lines: u64, games: Message },
        SampledVariety { lines: u64, games: Message },
        Skill { won: u64, lost: u64, drawn: u64, unfinished: u64 },
    }
}

/// To one decimal place, unless that is a whole number.
fn tenths(number: f64) -> Message {
    let tenths = (10.0 * number).round() as u64;
    if tenths.is_multiple_of(10) {
        return (tenths / 10).into_message();
    }
    Message::decimal(tenths as f64 / 10.0, 1)
}

impl Playtest<'_> {
    pub fn played(&self) -> Played {
        Played::on(self.board)
    }

    /// "1 game", or of a puzzle "20 tries".
    pub fn games(&self, count: u64) -> Message {
        self.played().counted(count)
    }

    /// What the first player's wins are called.
    pub fn first_players_wins(&self) -> Message {
        self.wins_of(self.first_player).into()
    }

    fn wins_of(&self, seat: Colour) -> PlaytestOutcome {
        match self.played() {
            Played::Games => PlaytestOutcome::WonBy { name: self.board.colour_word(seat) },
            Played::Tries => PlaytestOutcome::Solved,
        }
    }

    /// Each way that a game can end, with its share of all games. The players' wins come first.
    pub fn outcomes(&self) -> Vec<(Message, Share)> {
        self.endings().into_iter().map(|(outcome, share)| (outcome.into(), share)).collect()
    }

    pub(super) fn endings(&self) -> Vec<(PlaytestOutcome, Share)> {
        let results = self.tally.results();
        let without_winner = match self.played() {
            Played::Games => PlaytestOutcome::Drawn,
            Played::Tries => PlaytestOutcome::Failed,
        };
        let wins = self.board.seats().map(|seat| (self.wins_of(seat), results.won_by(seat)));
        let others = [
            (without_winner, results.of_all(results.draws)),
            (PlaytestOutcome::Unfinished, results.of_all(results.unfinished)),
        ];
        wins.chain(others).collect()
    }

    /// Whether every game that was asked for has been played.
    pub fn is_whole(&self) -> bool {
        self.tally.results().games() >= self.settings.games
            && self.tally.skill.games() >= self.settings.skill_games
    }

    pub(super) fn is_even_match(&self) -> bool {
        self.settings.agents.windows(2).all(|pair| pair[0] == pair[1])
    }

    /// The figures beside the results, each after its label.
    pub fn figures(&self) -> Vec<(Message, Message)> {
        let tally = &self.tally;
        let games = tally.results().games();
        let mut figures = vec![(PlaytestLabel::Players.into(), self.players())];
        let mut add = |label: PlaytestLabel, figure: PlaytestFigure| {
            figures.push((label.into(), figure.into()));
        };

        if tally.setup_plies > 0 {
            let plies = tenths(tally.mean_setup_plies());
            add(PlaytestLabel::Setup, PlaytestFigure::Setup { plies });
        }
        add(PlaytestLabel::Length, self.length());
        let moves = Message::decimal(tally.mean_choices(), 1);
        add(PlaytestLabel::Choice, PlaytestFigure::Choice { moves });
        let cells = self.unused_cells().len();
        add(PlaytestLabel::Unused, PlaytestFigure::Unused { cells, games: self.games(games) });
        if tally.distinct().of > 1 {
            add(PlaytestLabel::Variety, self.variety());
        }
        if tally.skill.games() > 0 {
            let Results { wins: [won, lost, ..], draws: drawn, unfinished } = tally.skill;
            add(PlaytestLabel::Skill, PlaytestFigure::Skill { won, lost, drawn, unfinished });
        }
        figures
    }

    /// Who played, and how well.
    fn players(&self) -> Message {
        if self.is_even_match() {
            return self.strengths.first().cloned().unwrap_or(Message::NONE);
        }
        let seated = |(seat, strength): (Colour, &Message)| PlaytestFigure::Seated {
            name: self.board.colour_word(seat),
            strength: strength.clone(),
        };
        Message::all_of(self.board.seats().zip(&self.strengths).map(seated))
    }

    fn length(&self) -> PlaytestFigure {
        let [shortest, median, longest] = self.tally.length_spread();
        let length = if shortest == longest {
            PlaytestFigure::FixedLength { plies: longest }
        } else {
            let mean = Message::decimal(self.tally.mean_plies(), 1);
            PlaytestFigure::Length { mean, median, shortest, longest }
        };
        let unfinished = self.tally.results().unfinished;
        if unfinished == 0 {
            return length;
        }
        PlaytestFigure::CutLength { length: length.into(), unfinished: self.games(unfinished) }
    }

    fn variety(&self) -> PlaytestFigure {
        let Share { count: lines, of: compared } = self.tally.distinct();
        let games = self.games(compared);
        if compared < self.tally.results().games() {
            return PlaytestFigure::SampledVariety { lines, games };
        }
        PlaytestFigure::Variety { lines, games }
    }
}
