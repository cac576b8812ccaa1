use coverdisk_rules::{History, Setup, hex::Hex};

use super::*;
use crate::hex::{board::Board, policy::Weights};

fn planes(line: &str, turned: bool) -> Planes {
    let board = Board::from(History::<Hex>::parse(line, Setup::default()).unwrap().position());
    let moves = Vec::from_iter(board.empties());
    Planes::new(&board, [None; 2], &moves, Weights::built_in(), View::new(&board, turned))
}

#[test]
fn every_processor_gives_the_same_bits_on_every_size() {
    for size in 4..=19 {
        let planes = planes(&format!("size={size} a1"), size % 2 == 0);
        let portable = BUILT_IN.evaluate_on(Processor::Portable, &planes);
        for processor in Processor::available() {
            assert_eq!(BUILT_IN.evaluate_on(processor, &planes), portable, "{processor:?} on size {size}");
        }
    }
}

#[test]
fn it_knows_a_strong_first_stone_from_a_weak_one_on_every_size() {
    for size in 7..=19_u8 {
        let middle = format!("{}{}", char::from(b'a' + size / 2), size / 2 + 1);
        for turned in [false, true] {
            let value =
                |stone: &str| BUILT_IN.evaluate(&planes(&format!("size={size} {stone}"), turned)).value;
            let (strong, weak) = (value(&middle), value("b1"));
            assert!(strong < 0.0 && strong + 0.1 < weak, "size {size}: {strong} {weak}");
        }
    }
}

#[test]
fn both_colours_are_shown_the_same() {
    let [blue, red] = ["c2 f7 h5", "red b3 g6 e8"].map(|line| planes(line, false));
    // Each side's stones and links. The other planes differ a little, as the border's corners are blue.
    let exact = |cell: &[u8; CHANNELS]| [0, 1, 2, 12, 13, 14].map(|plane| cell[plane]);
    assert!(blue.cells.iter().map(exact).eq(red.cells.iter().map(exact)));
}

#[test]
fn the_file_reads_back_unless_damaged_or_of_another_version() {
    let mut file = BUILT_IN.to_bytes();
    assert!(file == include_bytes!("weights.bin"));
    assert!(ResNet::from_bytes(&file[..file.len() - 1]).is_none());
    file["Coverdisk Hex network ".len()] += 1;
    assert!(ResNet::from_bytes(&file).is_none());
}
