//! What some results show about fairness.

use super::{Results, Share};
use crate::board::Colour;

/// Fewer games, or fewer that have a winner, are not judged at all.
pub(super) const FEWEST_GAMES: u64 = 10;
/// Where a smaller share of the games has a winner, those say little of the rest.
const FEWEST_DECIDED: f64 = 0.2;
/// A lead of so much over an even share is one-sided.
const LARGE_LEAD: f64 = 0.1;
/// A fair share differs from an even one by at most this part of it.
const FAIR_WITHIN: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Balance {
    OneSided(Colour),
    Fair,
    Edge(Colour),
    /// Nobody is surely ahead, but one of three or more is behind.
    Handicap(Colour),
    FewWinners,
    ManyUnfinished,
    /// More games would tell.
    Open,
}

impl Results {
    pub(super) fn has_few_winners(&self) -> bool {
        self.decided() < FEWEST_GAMES || self.of_all(self.decided()).value() < FEWEST_DECIDED
    }

    /// What a player's share of the games that are not drawn may be, however the unfinished ones end.
    pub(super) fn bounds(&self, seat: Colour, among: usize) -> [f64; 2] {
        let wins = self.wins[seat.index()];
        let of = self.decided() + self.unfinished;
        let worst = Share { count: wins, of };
        let best = Share { count: wins + self.unfinished, of };
        [worst.interval_among(among)[0], best.interval_among(among)[1]]
    }

    pub(super) fn leader(&self, players: usize) -> Colour {
        Colour::new((0..players).rev().max_by_key(|&seat| self.wins[seat]).unwrap_or(0))
    }

    pub(super) fn balance(&self, players: usize) -> Balance {
        let even = 1.0 / players as f64;
        // Of two players, each one's interval is the other's.
        let among = if players > 2 { players } else { 1 };
        let mut seats = (0..players).map(Colour::new);
        let leader = self.leader(players);
        let bounds = |seat| self.bounds(seat, among);
        // Everybody has an even part in a draw, so a game that is mostly drawn is not one-sided.
        let points = self.of_all(self.wins[leader.index()] + self.draws / players as u64);
        let undecided = if self.of_all(self.unfinished).value() >= 0.1 {
            Some(Balance::ManyUnfinished)
        } else {
            None
        };

        if self.has_few_winners() {
            undecided.filter(|_| self.unfinished > self.draws).unwrap_or(Balance::FewWinners)
        } else if points.interval_among(among)[0] > even + LARGE_LEAD {
            Balance::OneSided(leader)
        } else if seats.clone().flat_map(bounds).all(|end| (end - even).abs() <= FAIR_WITHIN * even)
        {
            Balance::Fair
        } else if bounds(leader)[0] > even {
            Balance::Edge(leader)
        } else if let Some(seat) = seats.find(|&seat| bounds(seat)[1] < even) {
            Balance::Handicap(seat)
        } else {
            undecided.unwrap_or(Balance::Open)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::playtest::Dice;

    fn balance(wins: &[u64], draws: u64, unfinished: u64) -> Balance {
        let mut results = Results { draws, unfinished, ..Results::default() };
        results.wins[..wins.len()].copy_from_slice(wins);
        results.balance(wins.len())
    }

    #[test]
    fn draws_and_unfinished_games_are_not_left_out() {
        let first = Colour::new(0);
        assert_eq!(balance(&[61, 0], 4939, 0), Balance::FewWinners);
        assert_eq!(balance(&[17, 0], 0, 983), Balance::ManyUnfinished);
        assert_eq!(balance(&[400, 0], 0, 600), Balance::ManyUnfinished);
        assert_eq!(balance(&[300, 300], 0, 400), Balance::ManyUnfinished);
        assert_eq!(balance(&[800, 0], 0, 200), Balance::OneSided(first));
        assert_eq!(balance(&[450, 0], 550, 0), Balance::OneSided(first));
        assert_eq!(balance(&[200, 50], 750, 0), Balance::Edge(first));
        assert_eq!(balance(&[300, 300], 400, 0), Balance::Fair);
    }

    #[test]
    fn few_games_show_nothing() {
        assert_eq!(balance(&[9, 0], 0, 0), Balance::FewWinners);
        assert_eq!(balance(&[14, 6], 0, 0), Balance::Open);
        assert_eq!(balance(&[25, 25], 0, 0), Balance::Open);
    }

    #[test]
    fn every_seat_of_many_is_looked_at() {
        assert_eq!(balance(&[340, 330, 330], 0, 0), Balance::Fair);
        assert_eq!(balance(&[20, 20, 20, 20, 0, 20], 0, 0), Balance::Handicap(Colour::new(4)));
        assert_eq!(
            balance(&[2400, 2400, 2400, 1000, 900, 900], 0, 0),
            Balance::Edge(Colour::new(0))
        );
    }

    #[test]
    fn even_dice_are_seldom_called_unfair() {
        let mut dice = Dice::new(1, 0);
        for players in 2..=6 {
            let mut is_wronged = || {
                let mut wins = vec![0; players];
                (0..100).for_each(|_| wins[dice.below(players)] += 1);
                !matches!(balance(&wins, 0, 0), Balance::Fair | Balance::Open)
            };
            assert!((0..1000).filter(|_| is_wronged()).count() < 80, "{players} players");
        }
    }
}
