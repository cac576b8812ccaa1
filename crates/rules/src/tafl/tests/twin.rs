//! The rules again, square by square on a grid, as plainly as they can be put.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

type Place = (i8, i8);

const WAYS: [Place; 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
const CENTRE: Place = (4, 4);

#[derive(Clone, PartialEq)]
struct Grid {
    cells: [Option<Piece>; 81],
    to_move: Side,
    ashton: bool,
}

fn at((column, row): Place) -> Option<Square> {
    Square::new(column as u8, row as u8)
}

fn place(square: Square) -> Place {
    (square.column() as i8, square.row() as i8)
}

fn next(from: Place, way: Place) -> Place {
    (from.0 + way.0, from.1 + way.1)
}

fn is_camp((column, row): Place) -> bool {
    let (x, y) = ((column - 4).abs(), (row - 4).abs());
    matches!((x.max(y), x.min(y)), (4, 0 | 1) | (3, 0))
}

impl Grid {
    fn of(game: &Tafl) -> Grid {
        let cells = core::array::from_fn(|index| game.piece_at(Square::from_index(index).unwrap()));
        Grid { cells, to_move: game.to_move(), ashton: game.rules() == RuleSet::Ashton }
    }

    fn piece(&self, place: Place) -> Option<Piece> {
        self.cells[at(place)?.index()]
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in
            Square::all().filter(|&from| self.piece(place(from)).map(Piece::side) == Some(self.to_move))
        {
            for way in WAYS {
                let mut last = place(from);
                while let Some(to) = at(next(last, way)) {
                    let barred =
                        (is_camp(place(to)) && !is_camp(last)) || (self.ashton && place(to) == CENTRE);
                    if barred || self.piece(place(to)).is_some() {
                        break;
                    }
                    moves.push(Move { from, to });
                    last = place(to);
                }
            }
        }
        moves.sort_by_key(|mv| (mv.from, mv.to));
        moves
    }

    fn play(&mut self, mv: Move) {
        self.cells.swap(mv.from.index(), mv.to.index());
        for way in WAYS {
            let victim = next(place(mv.to), way);
            let taken = match self.piece(victim) {
                Some(piece) if piece.side() == self.to_move => false,
                Some(Piece::Chief) => self.chief_falls(victim, next(victim, way)),
                Some(_) => self.is_armed(place(mv.to)) && self.is_far_side(next(victim, way)),
                None => false,
            };
            if taken {
                self.cells[at(victim).unwrap().index()] = None;
            }
        }
        self.to_move = !self.to_move;
    }

    fn is_armed(&self, place: Place) -> bool {
        self.piece(place).is_some_and(|p| p.side() == self.to_move && (self.ashton || p != Piece::Chief))
    }

    fn is_far_side(&self, place: Place) -> bool {
        let middle_of_a_camp = matches!(place, (4, 0 | 8) | (0 | 8, 4));
        self.is_armed(place) || (self.ashton && (place == CENTRE || (is_camp(place) && !middle_of_a_camp)))
    }

    fn chief_falls(&self, chief: Place, opposite: Place) -> bool {
        let hostile = |place| {
            self.piece(place) == Some(Piece::Muskovit) || is_camp(place) || (self.ashton && place == CENTRE)
        };
        if self.ashton && (chief.0 - 4).abs() + (chief.1 - 4).abs() > 1 {
            hostile(opposite)
        } else {
            WAYS.iter().all(|&way| hostile(next(chief, way)))
        }
    }

    fn ending(&self, earlier: &[Grid]) -> Option<Ending> {
        let seen_before = earlier.iter().filter(|&grid| grid == self).count();
        match self.cells.iter().position(|&cell| cell == Some(Piece::Chief)) {
            None => Some(Ending::ChiefTaken),
            Some(index) if matches!((index % 9, index / 9), (0 | 8, _) | (_, 0 | 8)) => Some(Ending::Escape),
            _ if self.moves().is_empty() => Some(Ending::NoMove(self.to_move)),
            _ => (seen_before == if self.ashton { 1 } else { 2 }).then_some(Ending::Repetition),
        }
    }
}

/// Random play that likes captures, crowding the chief and going back, so that every ending comes up.
fn lively_move(game: &Tafl, played: &[Move], rng: &mut fastrand::Rng) -> Move {
    let moves = game.legal_moves();
    let back = played.len().checked_sub(2).map(|n| Move { from: played[n].to, to: played[n].from });
    let beside_chief = Squares::of(game.board().chief().unwrap()).neighbours();
    let mood = rng.u8(..5);
    let liked = moves.iter().copied().filter(|&mv| match mood {
        0 => !game.captures(mv).is_empty(),
        1 => beside_chief.contains(mv.to) && game.to_move() == MUSKOVITS,
        2 | 3 => Some(mv) == back,
        _ => false,
    });
    rng.choice(liked.collect::<Vec<_>>()).or(rng.choice(moves)).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1996), ..Default::default() })]

    #[test]
    fn whole_games_agree_with_the_plain_twin(seed: u64, ashton: bool) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = start(if ashton { RuleSet::Ashton } else { RuleSet::Magazine });
        let (mut grid, mut earlier, mut played) = (Grid::of(&game), Vec::new(), Vec::new());
        while game.outcome().is_none() {
            let moves = grid.moves();
            prop_assert_eq!(&game.legal_moves(), &moves);
            let any = <Move as crate::Move>::from_code(rng.u16(..81 * 81)).unwrap();
            prop_assert_eq!(game.check(any).is_ok(), moves.contains(&any));

            let mv = lively_move(&game, &played, &mut rng);
            earlier.push(grid.clone());
            played.push(mv);
            grid.play(mv);
            game.play(mv).unwrap();
            prop_assert!(Grid::of(&game) == grid, "after {mv}:\n{game}");
            prop_assert_eq!(game.ending(), grid.ending(&earlier));
            if let Some(chief) = game.board().chief() {
                let soldiers = Side::BOTH.map(|side| game.board().soldiers(side));
                prop_assert_eq!(*game.board(), Board::with_pieces(soldiers, chief, game.to_move(), game.rules()));
            }
        }
    }

    #[test]
    fn sliding_a_set_is_stepping_it_again_and_again(from: u128, closed: u128, also: u128) {
        let (from, open) = (Squares(from & also) & Squares::ALL, Squares::ALL - Squares(closed & !also));
        for way in Direction::ALL {
            let walk = |from: Square| core::iter::successors(from.step(way), move |square| square.step(way));
            let walked = from.flat_map(|from| walk(from).take_while(|&square| open.contains(square)));
            prop_assert_eq!(from.slide(way, open), walked.collect::<Squares>());
        }
    }
}
