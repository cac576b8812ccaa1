//! From records to a running machine.

use std::{iter::repeat, sync::Arc};

use super::records::{self, Saved};
use crate::{
    Answer, Destination, Fault, Label, Machine, Query, Question, Rom, State, TimeLimit,
    bus::Bus,
    cpu::Cpu,
    devices::{
        beeper::Beeper, blitter::Blitter, clock::Clock, keyboard::Keyboard, mouse::Mouse, video::Video,
    },
    memory::Memory,
    syscalls::{Search, Syscalls},
};

pub fn machine(rom: Rom, saved: Saved) -> Result<Machine, String> {
    let records::Cpu { registers, pc } = saved.cpu;
    let records::Video { mode, pointer_shown, pointer_tip, palette, held, border, shown_border } =
        saved.video;
    let records::Blitter { order_address } = saved.blitter;
    let records::Beeper { high, slopes, level, samples } = saved.beeper;
    let records::Keyboard { down, ghosting, select, unread_rows } = saved.keyboard;
    let records::Mouse { x, y, buttons, unread } = saved.mouse;
    let records::Clock { cycle, frame, waiting, asleep, seed, alarm, alarm_is_set } = saved.clock;
    let records::Hardware2 { wheel, time_limits } = saved.hardware_2.unwrap_or_default();
    let time_limits =
        time_limits.into_iter().map(TimeLimit::from_milliseconds).chain(repeat(TimeLimit::Usual));
    let bus = Bus {
        memory: memory(&rom, &saved.memory)?,
        video: Video { mode, pointer_shown, pointer_tip, palette, held, border, shown_border },
        blitter: Blitter { order_address },
        beeper: Beeper { high, slopes: padded(&slopes), level, samples: padded(&samples) },
        keyboard: Keyboard { down, ghosting, select, unread: unread_rows },
        mouse: Mouse { x, y, buttons, wheel, unread },
        clock: Clock { cycle, frame, waiting, asleep, seed, alarm, alarm_is_set },
    };
    let syscalls = Syscalls {
        labels: Arc::new(saved.text.labels.into_iter().map(label).collect()),
        moves: saved.text.moves,
        record: saved.text.record_on_offer,
        log: Default::default(),
        searches: saved.searches.open.into_iter().zip(time_limits).map(search).collect(),
        last_handle: saved.searches.last_handle,
    };
    let records::Run { steady, mid_frame, .. } = saved.run;
    Ok(Machine {
        rom,
        cpu: Cpu { registers, pc },
        bus,
        syscalls,
        state: state(saved.run.state),
        steady,
        mid_frame,
    })
}

fn memory(rom: &Rom, runs: &[(u32, &[u8])]) -> Result<Memory, String> {
    let mut memory = Memory::blank(rom);
    for &(address, run) in runs {
        let outside = |_| format!("the {} bytes at {address:#x} are not all in writable memory", run.len());
        memory.write(address, run).map_err(outside)?;
    }
    Ok(memory)
}

fn padded<T: Copy + Default, const N: usize>(values: &[T]) -> [T; N] {
    std::array::from_fn(|n| values.get(n).copied().unwrap_or_default())
}

fn label(label: records::Label) -> Label {
    let records::Label { role, text, detail, area, flags, column, row, shape, colour } = label;
    Label { role, text, detail, area, flags, column, row, shape, colour }
}

fn search((search, time): (records::Search, TimeLimit)) -> Search {
    let records::Search { handle, game, purpose, level, switches, seed, answer: found } = search;
    let question = Question { game, purpose, level, switches, seed };
    Search { handle, query: Query { question, time }, answer: Arc::new(answer(found)) }
}

pub fn answer(records::Answer { progress, moves, trace }: records::Answer) -> Answer {
    Answer { progress, moves, trace }
}

fn state(state: records::State) -> State {
    match state {
        records::State::Running => State::Running,
        records::State::Faulted { pc, reason } => State::Faulted(Fault { pc, reason }),
        records::State::Leaving(records::Destination::Menu) => State::Leaving(Destination::Menu),
        records::State::Leaving(records::Destination::Cartridge { index, demo }) => {
            State::Leaving(Destination::Cartridge { index: index as usize, demo })
        }
    }
}
