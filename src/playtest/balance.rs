//! What some results show about fairness.

use super::share::{FEWEST_GAMES, Interval};
use super::{Results, Share};
use crate::board::Colour;

/// Where a smaller share of the games has a winner, those say little of the rest.
const FEWEST_DECIDED: f64 = 0.2;
/// So large a share of unfinished games is worth telling.
pub(super) const MANY_UNFINISHED: f64 = 0.1;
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

    /// A player's wins, out of all the games.
    pub fn won_by(&self, seat: Colour) -> Share {
        self.of_all(self.wins[seat.index()])
    }

    /// What a player's share of the games that are not drawn may be, if it is one `among` several
    /// shares that are looked at.
    ///
    /// Nobody knows how the unfinished games would have ended. So the low end supposes that the
    /// player lost them all, and the high end that the player won them all.
    pub(super) fn bounds(&self, seat: Colour, among: usize) -> Interval {
        let wins = self.wins[seat.index()];
        let of = self.decided() + self.unfinished;
        let worst = Share { count: wins, of };
        let best = Share { count: wins + self.unfinished, of };
        Interval { low: worst.interval_among(among).low, high: best.interval_among(among).high }
    }

    /// The player with the most wins; of equals, the first.
    pub(super) fn leader(&self, players: usize) -> Colour {
        Colour::new((0..players).rev().max_by_key(|&seat| self.wins[seat]).unwrap_or(0))
    }

    /// The strongest thing that the intervals allow one to say.
    pub(super) fn balance(&self, players: usize) -> Balance {
        let has_many_unfinished = self.of_all(self.unfinished).value() >= MANY_UNFINISHED;
        if self.has_few_winners() {
            if has_many_unfinished && self.unfinished > self.draws {
                return Balance::ManyUnfinished;
            }
            return Balance::FewWinners;
        }

        let even = 1.0 / players as f64;
        // Of two players, each one's interval is the other's.
        let among = if players > 2 { players } else { 1 };
        let leader = self.leader(players);
        // Everybody has an even part in a draw, so a game that is mostly drawn is not one-sided.
        let points = self.of_all(self.wins[leader.index()] + self.draws / players as u64);
        if points.interval_among(among).low > even + LARGE_LEAD {
            return Balance::OneSided(leader);
        }

        let seats = || (0..players).map(Colour::new);
        let is_near_even = |share: f64| (share - even).abs() <= FAIR_WITHIN * even;
        let is_fair = |bounds: Interval| is_near_even(bounds.low) && is_near_even(bounds.high);
        if seats().all(|seat| is_fair(self.bounds(seat, among))) {
            return Balance::Fair;
        }
        if self.bounds(leader, among).low > even {
            return Balance::Edge(leader);
        }
        if let Some(seat) = seats().find(|&seat| self.bounds(seat, among).high < even) {
            return Balance::Handicap(seat);
        }
        if has_many_unfinished { Balance::ManyUnfinished } else { Balance::Open }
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
