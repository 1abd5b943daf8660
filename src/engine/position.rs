//! Where the marbles are: cell by cell for asking about one, and as sets for asking about all.

use super::moves::{Motion, Move, Spot};
use super::turn_state::TurnState;
use crate::board::{Bits, Board, Cell, CellSet, Colour, Colours, Marbles, Piece, cells_in};
use crate::limits::{COLOURS, PLAYERS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pieces: Vec<Option<Piece>>,
    /// The filled cells, those of each colour, and with kinds those of each piece, in `words` words
    /// each.
    sets: Vec<u64>,
    words: usize,
    /// The set of the first piece. Without kinds, that is the first colour's.
    first_piece: usize,
    /// The pieces that the board has.
    known: Marbles,
    /// Piece by piece, how many each player has captured.
    taken: Vec<[u32; PLAYERS]>,
    stock: Stock,
    marbles_key: u64,
    /// The key of the hands and the captures.
    stock_key: u64,
    pub turn: TurnState,
}

/// How many marbles are where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Stock {
    on_board: [u32; COLOURS],
    /// How many marbles of each colour are on the board when its setup is complete.
    after_setup: [u64; PLAYERS],
    /// Marbles that each hand has given, less those that it got back.
    spent: [i64; PLAYERS],
}

impl Position {
    /// The start marbles, before it is known who can move.
    pub fn new(board: &Board) -> Self {
        Self::with_marbles(board, &board.design().start)
    }

    pub(super) fn with_marbles(board: &Board, marbles: &[Option<Piece>]) -> Self {
        let words = board.tables().width as usize;
        let first_piece = if board.has_kinds() { 1 + board.colours().len() } else { 1 };
        let piece_rows = board.design().piece_rows();
        let mut position = Self {
            pieces: vec![None; board.grid().len()],
            sets: vec![0; (first_piece + piece_rows) * words],
            words,
            first_piece,
            known: board.pieces().collect(),
            taken: vec![[0; PLAYERS]; piece_rows],
            stock: Stock::default(),
            marbles_key: 0,
            stock_key: 0,
            turn: TurnState::new(board),
        };
        for (cell, marble) in board.grid().cells().zip(marbles) {
            if let Some(piece) = *marble {
                position.adjust(board, piece.colour(), Spot::Cell(cell), piece, 1);
            }
        }
        for seat in board.seats() {
            position.stock.after_setup[seat.index()] =
                u64::from(position.on_board(seat)) + u64::from(board.player(seat).setup_count());
        }
        position
    }

    /// Becomes a copy of another position, without allocating.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.pieces.clone_from(&other.pieces);
        self.sets.clone_from(&other.sets);
        self.words = other.words;
        self.first_piece = other.first_piece;
        self.known = other.known;
        self.taken.clone_from(&other.taken);
        self.stock = other.stock;
        self.marbles_key = other.marbles_key;
        self.stock_key = other.stock_key;
        self.turn = other.turn;
    }

    /// The colour on each cell.
    pub fn marbles(&self) -> Vec<Option<Colour>> {
        self.pieces.iter().map(|piece| piece.map(Piece::colour)).collect()
    }

    pub fn pieces(&self) -> &[Option<Piece>] {
        &self.pieces
    }

    #[inline(always)]
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.pieces[cell.index()]
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> Option<Colour> {
        self.piece(cell).map(Piece::colour)
    }

    #[inline(always)]
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.piece(cell).is_none()
    }

    /// `N` must be the board's width, here and below.
    #[inline(always)]
    pub fn filled<const N: usize>(&self) -> Bits<N> {
        Bits(self.sets.as_chunks::<N>().0[0])
    }

    #[inline(always)]
    pub fn bits<const N: usize>(&self, colour: Colour) -> Bits<N> {
        Bits(self.sets.as_chunks::<N>().0[1 + colour.index()])
    }

    #[inline(always)]
    pub fn bits_of<const N: usize>(&self, marbles: Marbles) -> Bits<N> {
        let sets = self.sets.as_chunks::<N>().0;
        let pieces = marbles.intersection(self.known).indices();
        pieces.fold(Bits::NONE, |cells, piece| cells | Bits(sets[self.first_piece + piece]))
    }

    /// [`Self::bits_of`] at any width, 64 cells at a time.
    #[inline(always)]
    pub fn words_of(&self, marbles: Marbles) -> impl Iterator<Item = u64> + '_ {
        (0..self.words).map(move |index| {
            let word = |piece| self.sets[(self.first_piece + piece) * self.words + index];
            marbles.intersection(self.known).indices().fold(0, |cells, piece| cells | word(piece))
        })
    }

    /// In cell order.
    pub fn cells_with(&self, marbles: Marbles) -> impl Iterator<Item = Cell> + use<'_> {
        cells_in(self.words_of(marbles))
    }

    /// How many such marbles are on the board.
    #[inline(always)]
    pub fn count(&self, marbles: Marbles) -> u32 {
        match marbles.as_colours() {
            Some(colours) => colours.iter().map(|colour| self.on_board(colour)).sum(),
            None => self.words_of(marbles).map(u64::count_ones).sum(),
        }
    }

    /// The cells of one colour, 64 at a time.
    #[inline(always)]
    pub fn words(&self, colour: Colour) -> &[u64] {
        &self.sets[(1 + colour.index()) * self.words..][..self.words]
    }

    /// In cell order.
    #[inline(always)]
    pub fn cells_of(&self, colours: Colours) -> impl Iterator<Item = Cell> + '_ {
        let word = move |index: usize| {
            colours.iter().fold(0, |word, colour| word | self.words(colour)[index])
        };
        cells_in((0..self.words).map(word))
    }

    /// How many marbles of a colour stand in a region.
    #[inline(always)]
    pub fn count_in(&self, colour: Colour, region: &CellSet) -> usize {
        let words = self.words(colour).iter().enumerate();
        words.map(|(index, word)| (word & region.word(index)).count_ones() as usize).sum()
    }

    pub fn on_board(&self, colour: Colour) -> u32 {
        self.stock.on_board[colour.index()]
    }

    /// `None` if it is unlimited.
    #[inline(always)]
    pub fn hand(&self, board: &Board, seat: Colour) -> Option<u64> {
        let supply = board.player(seat).supply?;
        Some(u64::from(supply).saturating_add_signed(-self.stock.spent[seat.index()]))
    }

    #[inline(always)]
    pub fn has_marble_in_hand(&self, board: &Board, seat: Colour) -> bool {
        self.hand(board, seat) != Some(0)
    }

    pub fn setup_left(&self, seat: Colour) -> u64 {
        if !self.turn.in_setup {
            return 0;
        }
        self.stock.after_setup[seat.index()].saturating_sub(self.on_board(seat).into())
    }

    /// How many marbles of a colour a player has captured.
    #[inline(always)]
    pub fn taken(&self, seat: Colour, colour: Colour) -> u32 {
        self.taken_among(seat, Marbles::of_colour(colour))
    }

    #[inline(always)]
    pub fn taken_of(&self, seat: Colour, marbles: Marbles) -> u64 {
        self.taken_among(seat, marbles).into()
    }

    #[inline(always)]
    fn taken_among(&self, seat: Colour, marbles: Marbles) -> u32 {
        let pieces = marbles.intersection(self.known).indices();
        pieces.fold(0, |sum, piece| sum.saturating_add(self.taken[piece][seat.index()]))
    }

    pub fn is_supported(&self, board: &Board, cell: Cell) -> bool {
        let rests_on = board.grid().site(cell).rests_on;
        rests_on.is_none_or(|below| below.iter().all(|&cell| !self.is_empty(cell)))
    }

    pub fn is_free(&self, board: &Board, cell: Cell) -> bool {
        board.tables().carries[cell.index()].iter().all(|&above| self.is_empty(above))
    }

    /// A hash of the marbles on the board alone.
    pub fn arrangement(&self) -> u64 {
        self.marbles_key
    }

    /// A hash of the marbles, wherever they are.
    #[inline(always)]
    pub(super) fn contents_key(&self) -> u64 {
        self.marbles_key.wrapping_add(self.stock_key)
    }

    /// A hash of all that makes a position for the repetition rule.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.contents_key().wrapping_add(self.turn.key())
    }

    /// What a motion would add to [`Self::contents_key`].
    #[inline(always)]
    pub(super) fn change(&self, board: &Board, motion: &Motion) -> u64 {
        let key = |spot, piece| spot_key(board, self.turn.to_move, spot, piece);
        key(motion.to, motion.becomes).wrapping_sub(key(motion.from, motion.was))
    }

    /// A number that two moves share just if they lead to the same position.
    pub(super) fn result_key(&self, board: &Board, played: &Move) -> u64 {
        let mut turn = self.turn;
        turn.remember(board, &played.motions, &played.traces);
        let next = u64::from(played.traces.again) | u64::from(played.traces.swaps) << 1;
        let rest = turn.restrictions_key(board).wrapping_add(next ^ played.traces.interim.key());
        let changes = played.motions.iter().map(|motion| self.change(board, motion));
        changes.fold(rest, u64::wrapping_add)
    }

    #[inline(always)]
    pub(super) fn apply(&mut self, board: &Board, mover: Colour, motions: &[Motion]) {
        // The commonest cases come first, so that each is compiled for the spots that it has.
        match *motions {
            [only] => {
                self.adjust(board, mover, only.from, only.was, -1);
                self.adjust(board, mover, only.to, only.becomes, 1);
            }
            [
                Motion { from: from @ Spot::Cell(_), to: to @ Spot::Cell(_), was, becomes },
                capture @ Motion { from: Spot::Cell(_), to: Spot::Taken, .. },
            ] => {
                self.adjust(board, mover, from, was, -1);
                self.adjust(board, mover, capture.from, capture.was, -1);
                self.adjust(board, mover, to, becomes, 1);
                self.adjust(board, mover, Spot::Taken, capture.becomes, 1);
            }
            _ => {
                for motion in motions {
                    self.adjust(board, mover, motion.from, motion.was, -1);
                }
                for motion in motions {
                    self.adjust(board, mover, motion.to, motion.becomes, 1);
                }
            }
        }
    }

    /// [`Self::apply`] for the motions of an effect, which leaves the turn as it is.
    pub(super) fn apply_effect(&mut self, board: &Board, motions: &[Motion]) {
        self.apply(board, self.turn.to_move, motions);
        if board.tables().has_fresh {
            self.turn.follow_jumpers(motions);
        }
    }

    #[inline(always)]
    pub(super) fn revert(&mut self, board: &Board, mover: Colour, motions: &[Motion]) {
        for motion in motions {
            self.adjust(board, mover, motion.to, motion.becomes, -1);
        }
        for motion in motions {
            self.adjust(board, mover, motion.from, motion.was, 1);
        }
    }

    /// Adds a marble to a spot (`change` 1) or takes it away (-1).
    #[inline(always)]
    fn adjust(&mut self, board: &Board, mover: Colour, spot: Spot, piece: Piece, change: i32) {
        let key = spot_key(board, mover, spot, piece).wrapping_mul(i64::from(change) as u64);
        let colour = piece.colour().index();
        let stock = &mut self.stock;
        match spot {
            Spot::Cell(cell) => {
                let word = cell.index() / 64;
                let bit = 1 << (cell.index() % 64);
                self.pieces[cell.index()] = (change > 0).then_some(piece);
                self.sets[word] ^= bit;
                self.sets[(1 + colour) * self.words + word] ^= bit;
                if self.first_piece > 1 {
                    self.sets[(self.first_piece + piece.index()) * self.words + word] ^= bit;
                }
                stock.on_board[colour] = stock.on_board[colour].wrapping_add_signed(change);
                self.marbles_key = self.marbles_key.wrapping_add(key);
            }
            Spot::Hand => {
                stock.spent[colour] -= i64::from(change);
                self.stock_key = self.stock_key.wrapping_add(key);
            }
            Spot::Taken => {
                let taken = &mut self.taken[piece.index()][mover.index()];
                *taken = taken.wrapping_add_signed(change);
                self.stock_key = self.stock_key.wrapping_add(key);
            }
            Spot::Box => {}
        }
    }

    /// The hash worked out from nothing, to test the incremental one against.
    #[cfg(test)]
    pub(super) fn full_hash(&self, board: &Board) -> u64 {
        let keys = &board.tables().keys;
        let cells =
            board.grid().cells().filter_map(|cell| Some(keys.cell(cell, self.piece(cell)?)));
        let hand = |seat: Colour| keys.hand[seat.index()].wrapping_mul(-self.spent(seat) as u64);
        let taken = board.seats().flat_map(|seat| {
            board.pieces().map(move |piece| {
                keys.taken[seat.index()][piece.index()]
                    .wrapping_mul(self.taken_of(seat, Marbles::only(piece)))
            })
        });
        cells.chain(board.seats().map(hand)).chain(taken).fold(self.turn.key(), u64::wrapping_add)
    }

    /// The marbles that have left a hand for good, whether or not it is limited.
    #[cfg(test)]
    pub(super) fn spent(&self, seat: Colour) -> i64 {
        self.stock.spent[seat.index()]
    }
}

#[inline(always)]
fn spot_key(board: &Board, mover: Colour, spot: Spot, piece: Piece) -> u64 {
    let keys = &board.tables().keys;
    match spot {
        Spot::Cell(cell) => keys.cell(cell, piece),
        Spot::Hand => keys.hand[piece.colour().index()],
        Spot::Taken => keys.taken[mover.index()][piece.index()],
        Spot::Box => 0,
    }
}
