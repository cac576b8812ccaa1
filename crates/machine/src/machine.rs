//! The whole computer, as one plain value.

use coverdisk_abi::{
    Point,
    keys::{Button, Keys},
    map::STORE,
    video::Mode,
};
use serde::{Deserialize, Serialize};

use crate::{
    Destination, Fault, Labels, LoggedCall, Picture, Rom, Services,
    bus::Bus,
    cpu::{Cpu, Stop},
    syscalls::{Halt, Port, Syscalls},
};

const A0: usize = 10;
const A7: usize = 17;
/// FLASH swaps ink and paper after this many frames.
const FLASH_FRAMES: u32 = 16;

/// Whether a cartridge is still going.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    /// It is.
    Running,
    /// It did something wrong, and the fault screen is showing.
    Faulted(Fault),
    /// It has asked to leave.
    Leaving(Destination),
}

/// Choices that the person makes about the hardware, and that a cartridge can't change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    /// Three keys on the corners of a rectangle show the fourth.
    pub ghosting: bool,
    /// The FLASH attribute does nothing.
    pub steady: bool,
}

/// The computer with a cartridge in it. A copy is a snapshot.
#[derive(Clone)]
pub struct Machine {
    pub(crate) rom: Rom,
    pub(crate) cpu: Cpu,
    pub(crate) bus: Bus,
    pub(crate) syscalls: Syscalls,
    pub(crate) state: State,
    pub(crate) steady: bool,
    /// Whether the frame under way has run at all: only a debugger ever sees it so.
    pub(crate) mid_frame: bool,
}

/// Running.
impl Machine {
    /// Powers on. The same ROM, seed and input always give the same pictures and sound.
    pub fn new(rom: Rom, seed: u32) -> Self {
        Machine {
            cpu: Cpu { registers: [0; 32], pc: rom.entry() },
            bus: Bus::new(&rom, seed),
            syscalls: Syscalls::default(),
            state: State::Running,
            steady: false,
            mid_frame: false,
            rom,
        }
    }

    /// Runs to the end of the frame.
    pub fn run_frame(&mut self, services: &mut dyn Services) {
        self.run_until(u64::MAX, services);
    }

    /// Runs one instruction, and says whether that ended the frame.
    pub fn step(&mut self, services: &mut dyn Services) -> bool {
        self.run_until(self.bus.clock.cycle + 1, services);
        !self.mid_frame
    }

    fn run_until(&mut self, cycle: u64, services: &mut dyn Services) {
        if !self.mid_frame {
            (self.bus.clock.waiting, self.bus.clock.asleep) = (false, false);
        }
        let frame_end = self.bus.clock.frame_end();
        let deadline = cycle.min(frame_end);
        while self.state == State::Running && self.bus.clock.cycle < deadline {
            match self.cpu.run(&mut self.bus, &self.rom, deadline) {
                Ok(Stop::Deadline) => {}
                Ok(Stop::Sleep) => self.bus.clock.sleep(),
                Ok(Stop::Syscall) => self.syscall(services),
                Err(cause) => self.fault(cause.to_string()),
            }
        }
        if self.state != State::Running {
            self.bus.clock.cycle = frame_end;
        }
        self.mid_frame = self.bus.clock.cycle < frame_end;
        if !self.mid_frame {
            self.bus.clock.frame = self.bus.clock.frame.saturating_add(1);
            self.bus.video.end_frame();
            self.bus.beeper.end_frame();
        }
    }

    fn syscall(&mut self, services: &mut dyn Services) {
        let registers = &mut self.cpu.registers;
        let arguments = std::array::from_fn(|n| registers[A0 + n]);
        let mut port = Port::new(&mut self.bus.memory, self.rom.hardware());
        let result = self.syscalls.call(registers[A7], arguments, self.bus.clock.frame, &mut port, services);
        self.bus.clock.cycle += port.cycles;
        match result {
            Ok(value) => (registers[A0], self.cpu.pc) = (value, self.cpu.pc + 4),
            Err(Halt::Leave(destination)) => self.state = State::Leaving(destination),
            Err(Halt::Fault(reason)) => self.fault(reason),
        }
    }

    fn fault(&mut self, reason: String) {
        let fault = Fault { pc: self.cpu.pc, reason };
        self.syscalls.labels = fault.show(self.rom.title(), &mut self.bus).into();
        self.state = State::Faulted(fault);
    }
}

/// Input.
impl Machine {
    /// Sets the person's choices about the hardware.
    pub fn set_switches(&mut self, switches: Switches) {
        (self.bus.keyboard.ghosting, self.steady) = (switches.ghosting, switches.steady);
    }

    /// Holds down exactly these keys.
    pub fn set_keys(&mut self, keys: Keys) {
        self.bus.keyboard.set(keys);
    }

    /// Puts the mouse somewhere, on the picture or off it.
    pub fn move_mouse(&mut self, point: Point) {
        self.bus.mouse.move_to(point);
    }

    /// Presses or lifts a mouse button.
    pub fn set_button(&mut self, button: Button, down: bool) {
        self.bus.mouse.set_button(button, down);
    }

    /// Turns the mouse's wheel: towards the person, which scrolls down, if `notches` is positive. Hardware 1 has
    /// no wheel, and there this does nothing.
    pub fn turn_wheel(&mut self, notches: i16) {
        if self.rom.hardware() >= 2 {
            self.bus.mouse.turn_wheel(notches);
        }
    }

    /// Whether the cartridge has read the keys since they last changed.
    pub fn has_noticed_keys(&self) -> bool {
        self.bus.keyboard.is_noticed()
    }

    /// Whether the cartridge has read the mouse's buttons since the mouse last moved, clicked or scrolled.
    pub fn has_noticed_mouse(&self) -> bool {
        self.bus.mouse.is_noticed()
    }

    /// Leaves a game line for the cartridge to take.
    pub fn offer_record(&mut self, line: String) {
        self.syscalls.record = Some(line);
    }

    /// Whether the cartridge has yet to take the game line that was left for it.
    pub fn has_record_on_offer(&self) -> bool {
        self.syscalls.record.is_some()
    }

    /// Fills the battery-backed memory. What doesn't fit is dropped, and the rest is zero.
    pub fn load_store(&mut self, bytes: &[u8]) {
        let store = self.bus.memory.region_mut(STORE);
        store
            .iter_mut()
            .zip(bytes.iter().chain(std::iter::repeat(&0)))
            .for_each(|(slot, &byte)| *slot = byte);
    }
}

/// Output.
impl Machine {
    /// The cartridge.
    pub fn rom(&self) -> &Rom {
        &self.rom
    }

    /// Whether it is still going.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Frames run since power-on.
    pub fn frame(&self) -> u32 {
        self.bus.clock.frame
    }

    /// The video mode.
    pub fn mode(&self) -> Mode {
        self.bus.video.mode
    }

    /// What is on the screen.
    pub fn picture(&self) -> Picture {
        self.bus.video.picture(&self.bus.memory, self.mouse(), self.is_flash_swapped())
    }

    pub(crate) fn is_flash_swapped(&self) -> bool {
        !self.steady && self.frame() / FLASH_FRAMES % 2 == 1
    }

    /// The last frame's sound, in one channel.
    pub fn samples(&self) -> &[i16] {
        self.bus.beeper.samples.as_slice()
    }

    /// What the cartridge says is on the screen.
    pub fn labels(&self) -> &Labels {
        &self.syscalls.labels
    }

    /// The moves so far, as the cartridge lists them.
    pub fn moves(&self) -> &str {
        &self.syscalls.moves
    }

    /// Whether the cartridge said in the last frame that it is waiting for the person.
    pub fn is_waiting(&self) -> bool {
        self.bus.clock.waiting
    }

    /// The battery-backed memory, unless the processor is awake and might be half way through changing it.
    pub fn settled_store(&self) -> Option<&[u8]> {
        let is_settled = self.bus.clock.asleep || matches!(self.state, State::Leaving(_));
        is_settled.then(|| self.bus.memory.region(STORE))
    }

    /// Whether the machine is drawing a pointer of its own.
    pub fn shows_pointer(&self) -> bool {
        self.bus.video.pointer_shown
    }

    /// The keys that are down.
    pub fn keys(&self) -> Keys {
        self.bus.keyboard.down
    }

    /// Where the mouse is.
    pub fn mouse(&self) -> Point {
        self.bus.mouse.position()
    }
}

/// For debuggers.
impl Machine {
    /// The address of the next instruction.
    pub fn pc(&self) -> u32 {
        self.cpu.pc
    }

    /// Whether single steps have left it part way through a frame.
    pub fn is_mid_frame(&self) -> bool {
        self.mid_frame
    }

    /// The processor's registers.
    pub fn registers(&self) -> &[u32; 32] {
        &self.cpu.registers
    }

    /// Cycles since power-on.
    pub fn cycle(&self) -> u64 {
        self.bus.clock.cycle
    }

    /// Memory, but never a register: looking changes nothing.
    pub fn peek(&self, address: u32, length: u32) -> Option<&[u8]> {
        self.bus.memory.read(address, length).ok()
    }

    /// The latest syscalls, oldest first.
    pub fn call_log(&self) -> impl DoubleEndedIterator<Item = &LoggedCall> {
        self.syscalls.log.iter()
    }
}
