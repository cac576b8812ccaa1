//! Reading cartridges, whole and damaged.

use coverdisk_abi::{header::Header, map::RAM};
use coverdisk_machine::{BadRom, Rom};

use crate::assembler::Program;

fn unsealed(header: Header) -> Vec<u8> {
    [bytemuck::bytes_of(&header), &Program::default().rest().bytes()].concat()
}

fn sealed() -> Vec<u8> {
    Rom::load(&unsealed(Header::new("Snake", "", ""))).unwrap().sealed(7).unwrap()
}

#[test]
fn a_sealed_image_keeps_its_title_and_sources() {
    let rom = Rom::load(&sealed()).unwrap();
    assert_eq!((rom.title(), rom.header().sources), ("Snake", 7));
}

#[test]
fn any_cut_or_changed_byte_of_a_sealed_image_is_refused() {
    let image = sealed();
    for at in 0..image.len() {
        let mut changed = image.clone();
        changed[at] ^= 4;
        assert!(Rom::load(&changed).is_err() && Rom::load(&image[..at]).is_err(), "at byte {at}");
    }
}

#[test]
fn refusals_name_their_cause() {
    let refusal = |file: &[u8]| Rom::load(file).unwrap_err();
    let header = Header::new("", "", "");
    assert_eq!(refusal(b"hello"), BadRom::NotACartridge);
    assert_eq!(refusal(&sealed()[..130]), BadRom::WrongLength { actual: 130, expected: 136 });
    assert_eq!(refusal(&unsealed(Header { hardware: 9, ..header })), BadRom::NewerHardware(9));
    assert_eq!(refusal(&[unsealed(header), vec![0; 1 << 18]].concat()), BadRom::TooLarge(136 + (1 << 18)));
}

#[test]
fn no_damage_to_an_elf_file_panics() {
    let elf = Program::default().rest().elf(RAM);
    assert_eq!(Rom::load(&elf).unwrap().image(), Program::default().rest().bytes());
    let mut refused = 0;
    for (at, byte) in (0..120).flat_map(|at| [0, 1, 0x80, 0xFF].map(|byte| (at, byte))) {
        let mut changed = elf.clone();
        changed[at] = byte;
        refused += usize::from(Rom::load(&changed).is_err());
        assert!(Rom::load(&elf[..at]).is_err());
    }
    assert!(refused > 50);
}
