//! The learnt numbers, and their file.
//!
//! A term's value changes smoothly as the board fills, so it is stored as a *curve*: its share of each of a few
//! fixed functions of the stage of the game. Every position then trains every stage near its own.
//!
//! The file is [`HEADER`], then for each term a byte with a bit for each share that isn't zero, then those
//! shares as zigzag LEB128 numbers of [`STEP`]s.

use std::sync::OnceLock;

use super::terms::{SLOTS, TERMS};
use crate::platform::files::{LazyFile, lazy_file};

/// A term's share of each function in [`basis`], in discs.
pub type Curve = [f32; 8];

/// The file's name for itself, and the version of its layout.
const HEADER: &[u8] = b"Coverdisk Othello weights 1\n";

/// The smallest share that the file can hold, in discs.
const STEP: f32 = 1.0 / 32.0;

/// A table's unit, in parts of a disc. It is finer than a score's, so that rounding doesn't add up.
pub(super) const TABLE_DISC: i32 = 256;

/// Stages of the game: the empty squares in fours, odd and even apart.
pub const STAGES: usize = 32;

/// The value of every slot at one stage.
pub(super) type StageTable = [i16; SLOTS];

/// A pattern evaluation.
pub struct Weights {
    curves: Vec<[i16; 8]>,
    tables: [OnceLock<Box<StageTable>>; STAGES],
}

pub(in crate::othello) static BUILT_IN: LazyFile<Weights> =
    lazy_file!("othello/eval/weights.bin", Weights::from_bytes);

/// The stage with this many empty squares.
#[inline(always)]
pub fn stage(empties: u32) -> usize {
    (empties / 4 * 2 + empties % 2) as usize % STAGES
}

/// The functions that a [`Curve`] is made of, at a stage of the game: Chebyshev polynomials, and two that
/// tell who moves last. The higher degrees are smaller, so that it takes more evidence to learn them.
pub fn basis(empties: u32) -> Curve {
    let middle = (stage(empties) / 2 * 4) as f32 + 1.0 + (empties % 2) as f32;
    // The root gives more of the range to the end of the game, where things change fastest.
    let x = ((middle + 8.0).sqrt() - 5.7) / 2.7;
    let mut wave = [1.0, x, 0.0, 0.0, 0.0, 0.0];
    for degree in 2..wave.len() {
        wave[degree] = 2.0 * x * wave[degree - 1] - wave[degree - 2];
    }
    let parity = if empties % 2 == 1 { 1.0 } else { -1.0 };
    [
        0.8,
        0.6 * x,
        0.35 * wave[2],
        0.2 * wave[3],
        0.12 * wave[4],
        0.08 * wave[5],
        0.2 * parity,
        0.2 * parity * x,
    ]
}

impl Weights {
    /// Rounds a curve for each term to what the file can hold. Terms left out are worth nothing.
    pub fn new(curves: &[Curve]) -> Weights {
        let mut rounded: Vec<_> =
            curves.iter().map(|curve| curve.map(|share| (share / STEP).round() as i16)).collect();
        rounded.resize(TERMS.opposite.len(), [0; 8]);
        Weights { curves: rounded, tables: Default::default() }
    }

    /// Reads a weights file, unless it is damaged or of another version.
    pub fn from_bytes(file: &[u8]) -> Option<Weights> {
        let mut bytes = file.strip_prefix(HEADER)?.iter().copied();
        let mut curves = vec![[0; 8]; TERMS.opposite.len()];
        for curve in &mut curves {
            let mut present = bytes.next()?;
            while present != 0 {
                curve[present.trailing_zeros() as usize] = read_number(&mut bytes)?;
                present &= present - 1;
            }
        }
        bytes.next().is_none().then(|| Weights { curves, tables: Default::default() })
    }

    /// Writes a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = HEADER.to_vec();
        for curve in &self.curves {
            file.push(curve.iter().rev().fold(0, |present, &share| present << 1 | u8::from(share != 0)));
            for &share in curve.iter().filter(|&&share| share != 0) {
                write_number(&mut file, share);
            }
        }
        file
    }

    /// The table for positions with this many empty squares, which is worked out when first needed.
    #[inline(always)]
    pub(super) fn table(&self, empties: u32) -> &StageTable {
        self.tables[stage(empties)].get_or_init(|| self.tabulate(empties))
    }

    #[cold]
    fn tabulate(&self, empties: u32) -> Box<StageTable> {
        // In whole numbers, which are quick and round the same way on every processor.
        let basis = basis(empties).map(|height| (height * STEP * (TABLE_DISC << 8) as f32) as i16);
        let value = |curve: &[i16; 8]| {
            let products =
                curve.iter().zip(basis).map(|(&share, height)| i32::from(share) * i32::from(height));
            (products.fold(1 << 7, i32::wrapping_add) >> 8).clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        let by_term: Vec<i16> = self.curves.iter().map(value).collect();
        let mut table = bytemuck::zeroed_box::<StageTable>();
        for (slot, &term) in table.iter_mut().zip(&TERMS.of_slot) {
            *slot = by_term[term as usize];
        }
        table
    }
}

fn read_number(bytes: &mut impl Iterator<Item = u8>) -> Option<i16> {
    let mut zigzag = 0u16;
    for shift in [0, 7, 14] {
        let byte = bytes.next()?;
        zigzag |= u16::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Some((zigzag >> 1) as i16 ^ -((zigzag & 1) as i16));
        }
    }
    None
}

fn write_number(file: &mut Vec<u8>, number: i16) {
    let mut zigzag = (number << 1 ^ number >> 15) as u16;
    while zigzag >= 0x80 {
        file.push(zigzag as u8 | 0x80);
        zigzag >>= 7;
    }
    file.push(zigzag as u8);
}
