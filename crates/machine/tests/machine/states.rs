//! Saved states: what a later release may add, and what damage may do.

use coverdisk_abi::map::{CHARACTERS, RAM};
use coverdisk_machine::{Machine, NoServices, sections::Writer};

use crate::assembler::Program;

fn machine() -> Machine {
    // The second poke clears a byte that is not zero at power-on.
    Program::default().poke(RAM.start + 5000, 7).poke(CHARACTERS.start + 8 * 65, 0).rest().run(2)
}

fn load(state: &[u8]) -> Result<Machine, String> {
    Machine::from_state(machine().rom().clone(), state).map_err(|error| error.to_string())
}

fn with_section(tag: &'static [u8; 4], contents: &[u8]) -> Vec<u8> {
    let mut state = machine().save_state();
    Writer::new(&mut state).bytes(tag, &[contents]);
    state
}

#[test]
fn memory_comes_back_whole_though_its_zeros_are_not_saved() {
    let state = machine().save_state();
    let length = CHARACTERS.end() - RAM.start;
    assert!(load(&state).unwrap().peek(RAM.start, length) == machine().peek(RAM.start, length));
    assert!(state.len() < 16_000, "{} bytes", state.len());
}

#[test]
fn a_later_release_s_section_is_skipped_unless_it_is_essential() {
    assert!(load(&with_section(b"news", b"hello")).unwrap().save_state() == machine().save_state());
    let refusal = load(&with_section(b"NEWS", b"hello")).err().unwrap();
    assert!(refusal.ends_with("section NEWS is unknown here, and may need a later release of Coverdisk"));
}

#[test]
fn a_refusal_names_the_value_and_its_range() {
    let mut state = machine().save_state();
    // The frame follows the section's tag and length, and the three bytes of the cycle.
    let frame = state.windows(4).position(|bytes| bytes == b"CLOK").unwrap() + 8 + 3;
    state[frame] = 9;
    for (state, cause) in [
        (state, "the cycle in frame 9 is 1280000, and must be from 5760000 to 8319999"),
        (with_section(b"MEMO", &[0, 0, 1, 0, 9, 9]), "the 2 bytes at 0x10000 are not all in writable memory"),
        (with_section(b"CLOK", &[]), "section CLOK can't be read: there is more than one"),
        (b"CVDSTATE\x02\x00".into(), "section PROC is missing"),
        (b"CVDSTATE\x03\x00".into(), "it starts as neither version 1 nor version 2 does"),
    ] {
        assert_eq!(load(&state).err().unwrap(), format!("the machine's state can't be loaded: {cause}"));
    }
}

#[test]
fn whatever_loads_after_damage_runs() {
    let (mut random, original) = (fastrand::Rng::with_seed(1), machine());
    let state = original.save_state();
    // Zeros are mostly the insides of lists, where a change proves little.
    let places: Vec<usize> = (1..7000).filter(|&at| state[at] != 0 || state[at - 1] != 0).collect();
    let mut loaded = 0;
    for _ in 0..1000 {
        let mut damaged = state.clone();
        damaged[places[random.usize(..places.len())]] = random.u8(..);
        if let Ok(mut machine) = Machine::from_state(original.rom().clone(), &damaged) {
            machine.run_frame(&mut NoServices);
            assert_eq!(machine.picture().mode, machine.mode());
            loaded += 1;
        }
    }
    assert!((100..950).contains(&loaded), "{loaded} loaded");
}
