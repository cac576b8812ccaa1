//! The top level's evaluation: a network whose first layer is looked up by the states of the patterns.
//!
//! Each state adds a row of numbers to the units of the whole board, and of each of its four corners. The corners'
//! units are alike, so a mirror image only exchanges them. Half of the board's units count as they are, and all other
//! units only when above 0. What each counts for depends on the stage of the game.
//!
//! The file is [`HEADER`], each stage's weights as little-endian 16-bit numbers, and then each term's row. A row starts
//! with a byte: 0 if the row is all zeros, or else its *step*, plus 128 if it is stored finely. Its numbers follow as
//! counts of that step: a signed byte each if finely, or else half of one, the low half first.

use super::{
    patterns::{COPIES, PATTERNS},
    sums::{GROUP, Row, Sums, Units},
    terms::{COUNTED, SLOTS, TERMS, pattern_slot},
    weights::{STAGES, stage},
};
use crate::{
    network::Reader,
    othello::board::{DISC, Score},
    platform::{
        files::{LazyFile, lazy_file},
        memory::Pages,
    },
};

pub(in crate::othello) static NETWORK: LazyFile<Network> =
    lazy_file!("othello/eval/network.bin", Network::from_bytes);

/// The file's name for itself, and the version of its layout.
const HEADER: &[u8] = b"Coverdisk Othello network 1\n";

/// A number for each unit of the board's two groups, and of any corner's.
pub type Head<T> = [[T; GROUP]; 3];

/// What stands for 1 in a row, and in a head.
const ROW_ONE: f32 = 64.0;
const HEAD_ONE: f32 = 256.0;

/// The most that a corner's number in a row can be, either way.
pub const MOST_IN_CORNER: f32 = 127.0 / ROW_ONE;

/// The network, ready to be used.
pub struct Network {
    /// A [`Row`] for each slot.
    rows: Pages,
    heads: Box<[Units<i16>; STAGES]>,
}

/// A term's row as it was learnt.
pub struct LearntRow {
    /// Its numbers.
    pub units: Units<f32>,
    /// Whether it is used often enough to be worth twice the room.
    pub is_common: bool,
}

impl Network {
    /// The file of a network with a row for each term and a head for each stage, both in discs.
    pub fn file(rows: impl Iterator<Item = LearntRow>, heads: &[Head<f32>; STAGES]) -> Vec<u8> {
        let heads =
            heads.as_flattened().as_flattened().iter().map(|weight| (weight * HEAD_ONE).round() as i16);
        let mut file: Vec<u8> = HEADER.iter().copied().chain(heads.flat_map(i16::to_le_bytes)).collect();
        for LearntRow { units, is_common } in rows {
            let largest = units.as_flattened().iter().fold(0.0, |most, number| number.abs().max(most));
            let most_steps = if is_common { 127.0 } else { 7.4 };
            let step = (largest * ROW_ONE / most_steps).ceil().min(127.0);
            let counts =
                units.as_flattened().iter().map(|number| (number * ROW_ONE / step).round() as i8 as u8);
            let counts: Vec<u8> = counts.collect();
            file.push(step as u8 | u8::from(is_common && step > 0.0) << 7);
            match file[file.len() - 1] {
                0 => {}
                128.. => file.extend(counts),
                _ => file.extend(counts.chunks(2).map(|pair| pair[0] & 15 | pair[1] << 4)),
            }
        }
        file
    }

    /// Reads a weights file, unless it is damaged or of another version.
    pub fn from_bytes(file: &[u8]) -> Option<Network> {
        Reader::whole(file, HEADER, |reader| {
            let heads = reader.words(STAGES * 3 * GROUP)?;
            let heads: &[Head<i16>] = bytemuck::cast_slice(&heads);
            let heads =
                Box::new(std::array::from_fn(|stage| [0, 1, 2, 2, 2, 2].map(|group| heads[stage][group])));
            let mut network = Network { rows: Pages::new(SLOTS * size_of::<Row>()), heads };
            let (rows, terms) = (network.rows.slice_mut::<Row>(), &*TERMS);
            for slots in &terms.slots {
                let Some(units) = read_row(reader)? else { continue };
                for slot in slots.map(|slot| slot as usize) {
                    let corners = terms.corners_of_slot[slot].map(|corner| units[2 + usize::from(corner)]);
                    let corners = corners.map(|group| group.map(|number| number.clamp(-127, 127) as i8));
                    rows[slot] = Row { board: [units[0], units[1]], corners };
                }
            }
            Some(network)
        })
    }

    /// The worth of a position whose patterns are in these `states`, and whose counts have these `slots`. The
    /// `zeros` say which form the units take.
    #[inline(always)]
    pub(super) fn evaluate(
        &self,
        zeros: impl Sums,
        states: &[u16],
        slots: [usize; COUNTED],
        empties: u32,
    ) -> Score {
        let rows: &[Row; SLOTS] = self.rows.slice().try_into().expect("there is a row for each slot");
        let mut sums = plus_copies::<0, _>(zeros, zeros, rows, states);
        sums = plus_copies::<1, _>(sums, zeros, rows, states);
        sums = plus_copies::<2, _>(sums, zeros, rows, states);
        sums = plus_copies::<3, _>(sums, zeros, rows, states);
        sums = plus_copies::<4, _>(sums, zeros, rows, states);
        sums = plus_copies::<5, _>(sums, zeros, rows, states);
        sums = plus_copies::<6, _>(sums, zeros, rows, states);
        sums = plus_copies::<7, _>(sums, zeros, rows, states);
        for slot in slots {
            sums = sums.plus_row(&rows[slot]);
        }
        sums.output(&self.heads[stage(empties)]) / ((ROW_ONE * HEAD_ONE) as Score / DISC)
    }
}

/// Adds the patterns that are copies of their shapes under one symmetry, which moves the corners too.
#[inline(always)]
fn plus_copies<const SYMMETRY: u8, S: Sums>(
    sums: S,
    mut copies: S,
    rows: &[Row; SLOTS],
    states: &[u16],
) -> S {
    let (patterns, count) = const { &copies_under(SYMMETRY) };
    for &(pattern, first_slot) in &patterns[..*count] {
        copies = copies.plus_row(&rows[first_slot + usize::from(states[pattern])]);
    }
    sums.plus_reflected::<SYMMETRY>(copies)
}

/// The patterns that are copies under `symmetry`, each with its first slot, and how many they are.
const fn copies_under(symmetry: u8) -> ([(usize, usize); PATTERNS], usize) {
    let (mut patterns, mut count, mut pattern) = ([(0, 0); PATTERNS], 0, 0);
    while pattern < PATTERNS {
        if COPIES[pattern].1 == symmetry {
            (patterns[count], count) = ((pattern, pattern_slot(pattern, 0)), count + 1);
        }
        pattern += 1;
    }
    (patterns, count)
}

/// The next row, unless it is all zeros.
fn read_row(reader: &Reader) -> Option<Option<Units<i16>>> {
    let (first, mut units) = (reader.byte()?, Units::default());
    let (step, numbers) = (i16::from(first & 127), units.as_flattened_mut());
    match first {
        0 => return Some(None),
        128.. => {
            for (number, byte) in numbers.iter_mut().zip(reader.bytes(6 * GROUP)?) {
                *number = i16::from(byte.cast_signed()) * step;
            }
        }
        _ => {
            for (pair, byte) in numbers.as_chunks_mut().0.iter_mut().zip(reader.bytes(3 * GROUP)?) {
                *pair = [byte << 4, *byte].map(|half| i16::from(half.cast_signed() >> 4) * step);
            }
        }
    }
    Some(Some(units))
}
