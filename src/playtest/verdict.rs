//! A playtest in a few plain sentences. Each says only what its confidence interval supports,
//! however the unfinished games would have ended.

use super::balance::{Balance, MANY_UNFINISHED};
use super::figures::{Played, PlaytestOutcome};
use super::share::FEWEST_GAMES;
use super::{Agent, Playtest, Results, Settings, Share};
use crate::board::{Board, Colour};
use crate::engine::{State, TurnList};
use crate::messages::{Message, messages};

messages! {
    enum PlaytestVerdict {
        NonePlayed { played: Played },
        TooFew { count: u64, games: Message, counts: Message },
        Stopped { count: u64, games: Message },

        Solved { share: Share, range: Message },
        NeverSolved { tries: u64 },
        TriesCutOff { tries: u64, solved: u64, failed: u64, unfinished: u64, moves: u32 },

        Unequal { counts: Message },
        OneSided { wins: Message },
        Fair { wins: Message },
        Edge { wins: Message },
        Handicap { wins: Message },
        BalanceOpen { wins: Message },
        NoWinner,
        FewWinners { counts: Message },
        ManyUnfinished { counts: Message },
        TrySwap { name: Message },
        ByPerson { share: Share },

        Drags { share: Share, plies: u32 },
        CutOff { share: Share, plies: u32 },
        MostlyDrawn { share: Share, range: Message },
        OftenDrawn { share: Share, range: Message },
        MostlyWon { share: Share, range: Message },
        Short { moves: usize, phase: Phase },
        Length { moves: usize, phase: Phase },
        SkillMatters { record: Message },
        SkillUnclear { record: Message },
        OpeningMatters {
            phase: Phase,
            name: Message,
            best: String,
            best_share: Share,
            worst: String,
            worst_share: Share,
        },
        Unused { games: Message, cells: Message, count: usize },
        FewLines { games: Message, lines: u64 },
    }

    /// The figures that a verdict rests on.
    enum PlaytestEvidence {
        Wins { name: Message, share: Share, games: u64, range: Message },
        DecidedWins { name: Message, share: Share, games: u64, range: Message },
        AgainstLevel { level: u8, weaker: u8, won: u64, lost: u64, games: u64 },
        AgainstChance { level: u8, won: u64, lost: u64, games: u64 },
        AmongMany { figure: Message, even: Share },
    }

    /// How many games ended in one way.
    enum PlaytestCount {
        WonBy { count: u64, name: Message },
        Drawn { count: u64 },
        Solved { count: u64 },
        Failed { count: u64 },
        Unfinished { count: u64 },
    }
}

/// How the games began. A catalogue chooses its words by it: `setup` or `play`.
type Phase = &'static str;

impl Playtest<'_> {
    pub fn verdict(&self) -> Vec<Message> {
        let results = self.tally.results();
        let mut sentences = self.findings(&results);
        if results.games() < self.settings.games {
            let games = self.games(self.settings.games);
            sentences.push(PlaytestVerdict::Stopped { count: results.games(), games });
        }
        sentences.into_iter().map(Message::from).collect()
    }

    fn findings(&self, results: &Results) -> Vec<PlaytestVerdict> {
        let count = results.games();
        if count == 0 {
            return vec![PlaytestVerdict::NonePlayed { played: self.played() }];
        }
        if count < FEWEST_GAMES {
            let games = self.games(count);
            return vec![PlaytestVerdict::TooFew { count, games, counts: self.counts() }];
        }
        let mut findings = Vec::new();
        if self.board.is_puzzle() {
            findings.push(self.judge_solutions(results));
        } else {
            findings.push(self.judge_balance(results));
            findings.extend(self.judge_swap(results));
            findings.extend(self.judge_cut_off(results));
            findings.extend(judge_draws(results));
            findings.extend(self.judge_length(results));
            findings.extend(self.judge_skill());
            findings.extend(self.judge_openings());
        }
        findings.extend(self.judge_use(results));
        findings.extend(self.judge_variety());
        findings
    }

    /// "2 won by red, 1 drawn and 3 unfinished".
    fn counts(&self) -> Message {
        let counted = |(outcome, Share { count, .. })| match outcome {
            PlaytestOutcome::WonBy { name } => PlaytestCount::WonBy { count, name },
            PlaytestOutcome::Drawn => PlaytestCount::Drawn { count },
            PlaytestOutcome::Solved => PlaytestCount::Solved { count },
            PlaytestOutcome::Failed => PlaytestCount::Failed { count },
            PlaytestOutcome::Unfinished => PlaytestCount::Unfinished { count },
        };
        let endings = self.endings().into_iter().filter(|(_, share)| share.count > 0);
        Message::all_of(endings.map(counted))
    }

    fn phase(&self) -> Phase {
        if self.tally.setup_plies > 0 { "setup" } else { "play" }
    }

    /// Three or more players do not each expect half, so their figures say what they do expect.
    fn beside_an_even_share(&self, figure: PlaytestEvidence) -> Message {
        let players = self.board.seats().len() as u64;
        if players <= 2 {
            return figure.into();
        }
        let even = Share { count: 1, of: players };
        PlaytestEvidence::AmongMany { figure: figure.into(), even }.into()
    }

    fn judge_solutions(&self, results: &Results) -> PlaytestVerdict {
        let tries = results.games();
        let solved = results.decided();
        if results.unfinished > 0 {
            let Results { draws: failed, unfinished, .. } = *results;
            let moves = self.settings.most_plies;
            return PlaytestVerdict::TriesCutOff { tries, solved, failed, unfinished, moves };
        }
        if solved == 0 {
            return PlaytestVerdict::NeverSolved { tries };
        }
        let share = results.of_all(solved);
        PlaytestVerdict::Solved { share, range: share.range() }
    }

    fn judge_balance(&self, results: &Results) -> PlaytestVerdict {
        if !self.is_even_match() {
            return PlaytestVerdict::Unequal { counts: self.counts() };
        }
        if results.decided() == 0 {
            return PlaytestVerdict::NoWinner;
        }
        let players = self.board.seats().len();
        let leader = results.leader(players);
        let wins = |seat| self.wins_in_words(results, seat);
        match results.balance(players) {
            Balance::OneSided(seat) => PlaytestVerdict::OneSided { wins: wins(seat) },
            Balance::Fair => PlaytestVerdict::Fair { wins: wins(leader) },
            Balance::Edge(seat) => PlaytestVerdict::Edge { wins: wins(seat) },
            Balance::Handicap(seat) => PlaytestVerdict::Handicap { wins: wins(seat) },
            Balance::Open => PlaytestVerdict::BalanceOpen { wins: wins(leader) },
            Balance::FewWinners => PlaytestVerdict::FewWinners { counts: self.counts() },
            Balance::ManyUnfinished => PlaytestVerdict::ManyUnfinished { counts: self.counts() },
        }
    }

    /// Says how the swap rule is counted, or suggests it.
    fn judge_swap(&self, results: &Results) -> Option<PlaytestVerdict> {
        if self.board.design().swap {
            return Some(PlaytestVerdict::ByPerson { share: results.of_all(self.tally.swaps) });
        }
        let opener = open_to_swap(self.board)?;
        let is_far_ahead = self.is_even_match() && results.balance(2) == Balance::OneSided(opener);
        is_far_ahead.then(|| PlaytestVerdict::TrySwap { name: self.board.colour_word(opener) })
    }

    fn wins_in_words(&self, results: &Results, seat: Colour) -> Message {
        let name = self.board.colour_word(seat);
        let share = results.share(seat);
        let games = share.of;
        let range = share.range();
        self.beside_an_even_share(if games == results.games() {
            PlaytestEvidence::Wins { name, share, games, range }
        } else {
            PlaytestEvidence::DecidedWins { name, share, games, range }
        })
    }

    fn judge_cut_off(&self, results: &Results) -> Option<PlaytestVerdict> {
        let share = results.of_all(results.unfinished);
        let plies = self.settings.most_plies;
        // A limit below the usual one says more of whoever set it than of the game.
        let is_usual_limit = plies >= Settings::usual_plies(self.board, &self.settings.agents);
        if is_usual_limit && share.is_surely_above(MANY_UNFINISHED) {
            return Some(PlaytestVerdict::Drags { share, plies });
        }
        if share.value() >= MANY_UNFINISHED {
            return Some(PlaytestVerdict::CutOff { share, plies });
        }
        None
    }

    /// By the median, which the games that were cut off do not change while they are the fewer.
    fn judge_length(&self, results: &Results) -> Option<PlaytestVerdict> {
        const SHORT_MOVES_EACH: usize = 5;
        let most_end_within = |plies: usize| {
            let mut games: u64 = self.tally.lengths.iter().take(plies + 1).sum();
            if plies >= self.settings.most_plies as usize {
                games -= results.unfinished;
            }
            results.of_all(games).is_surely_above(0.5)
        };
        let [_, median, longest] = self.tally.length_spread();
        if most_end_within(SHORT_MOVES_EACH * self.board.seats().len()) {
            return Some(PlaytestVerdict::Short { moves: median, phase: self.phase() });
        }
        if most_end_within(longest) {
            return Some(PlaytestVerdict::Length { moves: median, phase: self.phase() });
        }
        None
    }

    fn judge_skill(&self) -> Option<PlaytestVerdict> {
        let skill = &self.tally.skill;
        let games = skill.games();
        let Some(&stronger @ Agent::Computer(level)) = self.settings.agents.first() else {
            return None;
        };
        if games < FEWEST_GAMES {
            return None;
        }
        let level = level.number();
        let [won, lost, ..] = skill.wins;
        let record = self.beside_an_even_share(match stronger.weaker() {
            Some(Agent::Computer(weaker)) => {
                PlaytestEvidence::AgainstLevel { level, weaker: weaker.number(), won, lost, games }
            }
            Some(Agent::Random) | None => {
                PlaytestEvidence::AgainstChance { level, won, lost, games }
            }
        });
        let even = 1.0 / self.board.seats().len() as f64;
        if skill.has_few_winners() || skill.bounds(Colour::new(0), 1).low <= even {
            return Some(PlaytestVerdict::SkillUnclear { record });
        }
        Some(PlaytestVerdict::SkillMatters { record })
    }

    /// The first move matters if the least that one opening is surely worth is more than the most
    /// that another may be. Both are picked from many, so their intervals are widened for that.
    fn judge_openings(&self) -> Option<PlaytestVerdict> {
        /// Fewer games say too little of an opening.
        const FEWEST_EACH: u64 = 20;
        let seat = self.first_player;
        let mut known = self.ranked_openings();
        known.retain(|(_, results)| results.games() >= FEWEST_EACH);
        let at_least = |results: &Results| results.won_by(seat).interval_among(known.len()).low;
        let at_most = |results: &Results| {
            let possible_wins = results.wins[seat.index()] + results.unfinished;
            results.of_all(possible_wins).interval_among(known.len()).high
        };
        let (best, after_best) =
            known.iter().max_by(|(_, a), (_, b)| at_least(a).total_cmp(&at_least(b)))?;
        let (worst, after_worst) =
            known.iter().min_by(|(_, a), (_, b)| at_most(a).total_cmp(&at_most(b)))?;
        if at_least(after_best) <= at_most(after_worst) {
            return None;
        }
        Some(PlaytestVerdict::OpeningMatters {
            phase: self.phase(),
            name: self.board.colour_word(seat),
            best: best.text.clone(),
            best_share: after_best.won_by(seat),
            worst: worst.text.clone(),
            worst_share: after_worst.won_by(seat),
        })
    }

    /// An unused cell is told only where chance is not the cause: many marbles moved, in games that
    /// mostly ran their course.
    fn judge_use(&self, results: &Results) -> Option<PlaytestVerdict> {
        const FEWEST_ENDED: u64 = 50;
        const ARRIVALS_A_CELL: u64 = 20;
        let grid = self.board.grid();
        let ended = results.games() - results.unfinished;
        let arrivals: u64 = self.tally.arrivals.iter().sum();
        let is_telling = ended >= FEWEST_ENDED.max(results.unfinished)
            && arrivals >= ARRIVALS_A_CELL * grid.len() as u64;
        let unused = self.unused_cells();
        if !is_telling || unused.is_empty() {
            return None;
        }
        Some(PlaytestVerdict::Unused {
            games: self.games(results.games()),
            cells: Message::some_of(unused.iter().map(|&cell| Message::verbatim(grid.name(cell)))),
            count: unused.len(),
        })
    }

    fn judge_variety(&self) -> Option<PlaytestVerdict> {
        let distinct = self.tally.distinct();
        if distinct.value() >= 0.5 {
            return None;
        }
        Some(PlaytestVerdict::FewLines { games: self.games(distinct.of), lines: distinct.count })
    }
}

/// Who makes the first move after setup, if the board could have the swap rule.
fn open_to_swap(board: &Board) -> Option<Colour> {
    if board.seats().len() != 2 || board.seats().any(|seat| board.traits(seat).offers) {
        return None;
    }
    let mut state = State::new(board);
    let mut turns = TurnList::default();
    while state.position().turn.in_setup {
        state.list(&mut turns).ok()?;
        state.play(&turns, turns.get(0)?);
    }
    state.to_move()
}

fn judge_draws(results: &Results) -> Option<PlaytestVerdict> {
    let draws = results.of_all(results.draws);
    let decided = results.of_all(results.decided());
    if draws.is_surely_above(0.5) {
        Some(PlaytestVerdict::MostlyDrawn { share: draws, range: draws.range() })
    } else if draws.is_surely_above(0.25) {
        Some(PlaytestVerdict::OftenDrawn { share: draws, range: draws.range() })
    } else if decided.is_surely_above(0.5) {
        Some(PlaytestVerdict::MostlyWon { share: decided, range: decided.range() })
    } else {
        None
    }
}
