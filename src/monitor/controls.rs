//! The monitor's keys and its command line.

use coverdisk_abi::{
    Point,
    map::{HIGH_RAM, HIGH_ROM, POINTER, RAM, ROM},
};
use coverdisk_console::Console;
use coverdisk_machine::Machine;
use winit::keyboard::NamedKey as Key;

use super::{
    debugger::{Debugger, SP, address},
    panels::{self, BYTES_A_ROW, CODE_LINES, MEMORY_ROWS},
};

const MOST_TYPED: usize = 40;
/// Instructions shown above the cursor when the listing has to jump.
const LEAD_IN: u32 = 6;
const COMMANDS: &str = "the commands are b, g, d and m, each with an address, and c, p, f, s and n";

/// What the person is looking at and typing.
pub struct Controls {
    pub debugger: Debugger,
    /// The instruction that has been picked out, unless the listing is following the processor.
    pub cursor: Option<u32>,
    pub code_top: u32,
    pub memory_top: u32,
    /// Whether the memory panel shows the stack, as it does until it is sent elsewhere.
    follows_stack: bool,
    pub typed: String,
    pub complaint: Option<String>,
}

impl Default for Controls {
    fn default() -> Self {
        let debugger = Debugger::default();
        Controls {
            debugger,
            cursor: None,
            code_top: ROM.start,
            memory_top: RAM.start,
            follows_stack: true,
            typed: String::new(),
            complaint: None,
        }
    }
}

impl Controls {
    pub fn key(&mut self, key: Key, console: &mut Console) {
        let here = self.cursor.unwrap_or(console.machine().pc());
        match key {
            Key::F4 => self.debugger.run_to(here, console.machine()),
            Key::F5 => self.debugger.pause_or_go(console.machine()),
            Key::F6 => self.debugger.finish_frame(console.machine()),
            Key::F7 => self.debugger.step(console),
            Key::F8 => self.debugger.step_over(console),
            Key::F9 => self.debugger.toggle_breakpoint(here),
            Key::ArrowUp => self.scroll_code(-1, here),
            Key::ArrowDown => self.scroll_code(1, here),
            Key::PageUp => self.scroll_memory(-(MEMORY_ROWS as i32)),
            Key::PageDown => self.scroll_memory(MEMORY_ROWS as i32),
            Key::Backspace => _ = self.typed.pop(),
            Key::Escape => (self.typed, self.complaint) = (String::new(), None),
            Key::Enter => {
                let line = std::mem::take(&mut self.typed);
                self.complaint = self.obey(&line, console).err();
            }
            _ => {}
        }
        if matches!(key, Key::F4 | Key::F5 | Key::F6 | Key::F7 | Key::F8 | Key::Escape) {
            self.cursor = None;
        }
    }

    pub fn character(&mut self, character: char) {
        if (' '..='~').contains(&character) && self.typed.len() < MOST_TYPED {
            self.typed.push(character.to_ascii_lowercase());
        }
    }

    /// A click on an instruction sets or clears a breakpoint.
    pub fn click(&mut self, at: Point) {
        if let Some(line) = panels::code_line_at(at) {
            self.debugger.toggle_breakpoint(self.code_top + 4 * line);
        }
    }

    pub fn wheel(&mut self, at: Point, lines: i32, console: &Console) {
        if panels::code_line_at(at).is_some() {
            self.scroll_code(lines, self.cursor.unwrap_or(console.machine().pc()));
        } else {
            self.scroll_memory(lines);
        }
    }

    /// Scrolls the listing, if need be, to show the cursor or else the next instruction.
    pub fn keep_in_view(&mut self, machine: &Machine) {
        let pc = machine.pc();
        if self.follows_stack {
            self.memory_top = memory_top(machine.registers()[SP]);
        }
        let (wanted, span) = (within_memory(self.cursor.unwrap_or(pc), 4), 4 * CODE_LINES);
        if wanted + 4 == self.code_top {
            self.code_top -= 4;
        } else if wanted == self.code_top + span && self.cursor.is_some() {
            self.code_top += 4;
        } else if !(self.code_top..self.code_top + span).contains(&wanted) {
            self.code_top = within_memory(wanted - 4 * LEAD_IN, span);
        }
    }

    fn scroll_code(&mut self, lines: i32, from: u32) {
        self.cursor = Some(within_memory(from.saturating_add_signed(4 * lines), 4));
    }

    fn scroll_memory(&mut self, rows: i32) {
        self.show_memory(self.memory_top.saturating_add_signed(rows * BYTES_A_ROW as i32));
    }

    fn show_memory(&mut self, address: u32) {
        (self.memory_top, self.follows_stack) = (memory_top(address), false);
    }

    fn obey(&mut self, line: &str, console: &mut Console) -> Result<(), String> {
        let machine = console.machine();
        let instruction = |text| address(text, machine).map(|address| address & !3);
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["b", place] => self.debugger.toggle_breakpoint(instruction(place)?),
            // The function keys, for a keyboard that hides them.
            ["b"] => self.key(Key::F9, console),
            ["g"] => self.key(Key::F4, console),
            ["p"] => self.key(Key::F5, console),
            ["f"] => self.key(Key::F6, console),
            ["s"] => self.key(Key::F7, console),
            ["n"] => self.key(Key::F8, console),
            ["c"] => self.debugger.breakpoints.clear(),
            ["d", place] => self.cursor = Some(instruction(place)?),
            ["g", place] => {
                self.debugger.run_to(instruction(place)?, machine);
                self.cursor = None;
            }
            ["m", place] => self.show_memory(address(place, machine)?),
            _ => return Err(COMMANDS.into()),
        }
        Ok(())
    }
}

/// The start of the row with `address` in it, or of the nearest that leaves the panel full.
fn memory_top(address: u32) -> u32 {
    within_memory(address - address % BYTES_A_ROW, BYTES_A_ROW * MEMORY_ROWS)
}

/// The nearest address from which `length` bytes lie in low memory, or in hardware 2's high memory.
fn within_memory(address: u32, length: u32) -> u32 {
    if address < POINTER.end().midpoint(HIGH_RAM.start) {
        address.clamp(ROM.start, POINTER.end() - length)
    } else {
        address.clamp(HIGH_RAM.start, HIGH_ROM.end() - length)
    }
}
