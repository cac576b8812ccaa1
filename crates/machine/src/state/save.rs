//! From the running machine to records. Each structure is taken apart whole, so a new field can't be forgotten.

use super::records::{self, Saved};
use crate::{
    Answer, Destination, Fault, Label, Machine, Query, Question, State,
    cpu::Cpu,
    devices::{
        beeper::Beeper, blitter::Blitter, clock::Clock, keyboard::Keyboard, mouse::Mouse, video::Video,
    },
    syscalls::{Search, Syscalls},
};

pub fn machine(machine: &Machine) -> Saved<'_> {
    let &Machine { rom: _, cpu: Cpu { registers, pc }, ref bus, ref syscalls, state: _, steady, mid_frame } =
        machine;
    let Blitter { order_address } = bus.blitter;
    let Beeper { high, ref slopes, level, ref samples } = bus.beeper;
    let Keyboard { down, ghosting, select, unread: unread_rows } = bus.keyboard;
    let Mouse { x, y, buttons, wheel, unread } = bus.mouse;
    let Clock { cycle, frame, waiting, asleep, seed, alarm, alarm_is_set } = bus.clock;
    let &Syscalls { ref labels, ref moves, ref record, log: _, ref searches, last_handle } = syscalls;
    Saved {
        cpu: records::Cpu { registers, pc },
        memory: bus.memory.pages_in_use().collect(),
        video: video(&bus.video),
        blitter: records::Blitter { order_address },
        beeper: records::Beeper { high, slopes: slopes.into(), level, samples: samples.into() },
        keyboard: records::Keyboard { down, ghosting, select, unread_rows },
        mouse: records::Mouse { x, y, buttons, unread },
        clock: records::Clock { cycle, frame, waiting, asleep, seed, alarm, alarm_is_set },
        text: records::Text {
            labels: labels.all().iter().map(label).collect(),
            moves: moves.clone(),
            record_on_offer: record.clone(),
        },
        searches: records::Searches { open: searches.iter().map(search).collect(), last_handle },
        run: records::Run { state: state(&machine.state), steady, mid_frame },
        hardware_2: (machine.rom.hardware() >= 2).then(|| records::Hardware2 {
            wheel,
            time_limits: searches.iter().map(|search| search.query.time.milliseconds()).collect(),
        }),
    }
}

fn video(video: &Video) -> records::Video {
    let Video { mode, pointer_shown, pointer_tip, palette, held, border, shown_border } = video.clone();
    records::Video { mode, pointer_shown, pointer_tip, palette, held, border, shown_border }
}

fn label(label: &Label) -> records::Label {
    let Label { role, text, detail, area, flags, column, row, shape, colour } = label.clone();
    records::Label { role, text, detail, area, flags, column, row, shape, colour }
}

fn search(search: &Search) -> records::Search {
    let Search { handle, query: Query { question, time: _ }, answer: found } = search.clone();
    let Question { game, purpose, level, switches, seed } = question;
    records::Search { handle, game, purpose, level, switches, seed, answer: answer(&found) }
}

pub fn answer(answer: &Answer) -> records::Answer {
    let Answer { progress, moves, trace } = answer.clone();
    records::Answer { progress, moves, trace }
}

fn state(state: &State) -> records::State {
    match state.clone() {
        State::Running => records::State::Running,
        State::Faulted(Fault { pc, reason }) => records::State::Faulted { pc, reason },
        State::Leaving(Destination::Menu) => records::State::Leaving(records::Destination::Menu),
        State::Leaving(Destination::Cartridge { index, demo }) => {
            records::State::Leaving(records::Destination::Cartridge { index: index as u32, demo })
        }
    }
}
