//! What the monitor's window shows.

use coverdisk_abi::{Point, Rect, keys::Key, map::CHARACTERS, syscall::NONE};
use coverdisk_machine::{LoggedCall, Machine, REGISTER_NAMES, State};

use super::{
    controls::Controls,
    debugger::{instruction_at, word_at},
};
use coverdisk_shell::canvas::{
    BLACK, CASE, CYAN, Canvas, Colour, GREEN, GREY, LETTER, RED, SHADE, WHITE, YELLOW,
};

pub const WIDTH: i32 = 952;
pub const HEIGHT: i32 = 616;
pub const CODE_LINES: u32 = 24;
pub const MEMORY_ROWS: u32 = 16;
pub const BYTES_A_ROW: u32 = 8;

const LINE: i32 = 12;
const REGISTERS: Rect = Rect::new(8, 32, 240, 232);
const KEYS: Rect = Rect::new(8, 272, 240, 196);
const BEEPER: Rect = Rect::new(8, 476, 240, 100);
const CODE: Rect = Rect::new(256, 32, 368, 316);
const MEMORY: Rect = Rect::new(256, 356, 368, 220);
const GLYPHS: Rect = Rect::new(632, 32, 312, 316);
const CALLS: Rect = Rect::new(632, 356, 312, 220);

const HELP: [(&str, &str); 8] = [
    ("F5", "pause/go"),
    ("F6", "frame"),
    ("F7", "step"),
    ("F8", "over"),
    ("F9", "breakpoint"),
    ("F4", "run to cursor"),
    ("Up/Down", "cursor"),
    ("PgUp/PgDn", "memory"),
];

/// Where a panel's text starts on one of its lines.
fn line(panel: Rect, number: i32) -> Point {
    panel.origin() + Point::new(LETTER, 24 + number * LINE)
}

fn line_area(panel: Rect, number: i32) -> Rect {
    Rect::new(panel.x + 1, line(panel, number).y - 2, panel.width - 2, LINE)
}

pub fn code_line_at(point: Point) -> Option<u32> {
    (0..CODE_LINES).find(|&number| line_area(CODE, number as i32).contains(point))
}

/// The frames and headings, which never change.
pub fn backdrop() -> Canvas {
    let mut canvas = Canvas::new(WIDTH, HEIGHT, BLACK);
    canvas.rainbow(Rect::new(0, 0, WIDTH - 8, 26), 10);
    for (panel, title) in [
        (REGISTERS, "Registers"),
        (KEYS, "Key matrix"),
        (BEEPER, "Beeper"),
        (CODE, "Disassembly"),
        (MEMORY, "Memory"),
        (GLYPHS, "Characters"),
        (CALLS, "Syscalls"),
    ] {
        canvas.plate(panel, SHADE, CASE);
        canvas.fill(Rect { height: 16, ..panel.inset(1, 1) }, SHADE);
        canvas.text(panel.origin() + Point::new(LETTER, 5), title, YELLOW);
    }
    let mut at = Point::new(LETTER, HEIGHT - 14);
    for (key, words) in HELP {
        at = spans(&mut canvas, at, &[(key, CYAN), (" ", GREY), (words, GREY), ("  ", GREY)]);
    }
    canvas
}

pub fn paint(canvas: &mut Canvas, machine: &Machine, controls: &Controls) {
    heading(canvas, machine, controls);
    registers(canvas, machine, controls);
    keys(canvas, machine);
    beeper(canvas, machine.samples());
    code(canvas, machine, controls);
    memory(canvas, machine, controls.memory_top);
    glyphs(canvas, machine);
    calls(canvas, machine);
    prompt(canvas, machine, controls);
}

fn spans(canvas: &mut Canvas, at: Point, parts: &[(&str, Colour)]) -> Point {
    parts.iter().fold(at, |at, &(text, colour)| canvas.text(at, text, colour))
}

fn heading(canvas: &mut Canvas, machine: &Machine, controls: &Controls) {
    let (state, colour) = match machine.state() {
        State::Faulted(_) => ("FAULT", RED),
        _ if controls.debugger.is_paused() => ("PAUSED", YELLOW),
        _ => ("RUNNING", GREEN),
    };
    canvas.fill_rounded(Rect::new(8, 7, 72, 17), colour);
    canvas.text(Point::new(44 - state.len() as i32 * LETTER / 2, 12), state, BLACK);
    let (frame, cycle) = (format!("{:<8}", machine.frame()), format!("{:<14}", machine.cycle()));
    let (mode, title) = (format!("{:?}", machine.mode()), format!("{:<21.20}", machine.rom().title()));
    let parts = [
        (&*title, WHITE),
        ("frame ", GREY),
        (&frame, WHITE),
        ("cycle ", GREY),
        (&cycle, WHITE),
        ("mode ", GREY),
        (&mode, WHITE),
    ];
    spans(canvas, Point::new(96, 12), &parts);
}

fn registers(canvas: &mut Canvas, machine: &Machine, controls: &Controls) {
    spans(canvas, line(REGISTERS, 0), &[("pc   ", CYAN), (&format!("{:08x}", machine.pc()), WHITE)]);
    for (number, (&value, name)) in (0..).zip(machine.registers().iter().zip(REGISTER_NAMES)) {
        let has_changed =
            controls.debugger.is_paused() && controls.debugger.registers_before[number as usize] != value;
        let at = line(REGISTERS, 1 + number % 16) + Point::new(number / 16 * 15 * LETTER, 0);
        spans(
            canvas,
            at,
            &[
                (&format!("{name:<5}"), CYAN),
                (&format!("{value:08x}"), if has_changed { YELLOW } else { WHITE }),
            ],
        );
    }
}

fn keys(canvas: &mut Canvas, machine: &Machine) {
    for key in Key::all() {
        let cap =
            Rect::new(KEYS.x + 8 + 45 * key.column() as i32, KEYS.y + 22 + 13 * key.row() as i32, 43, 11);
        let (face, ink) = if machine.keys().contains(key) { (CYAN, BLACK) } else { (SHADE, WHITE) };
        canvas.fill_rounded(cap, face);
        canvas.small_text(cap, key.name(), ink);
    }
}

/// The last frame's wave. Each column reaches to the next, so that edges are joined up.
fn beeper(canvas: &mut Canvas, samples: &[i16]) {
    let scope = Rect::new(BEEPER.x + 8, BEEPER.y + 22, BEEPER.width - 16, BEEPER.height - 28);
    canvas.fill(Rect::new(scope.x, scope.centre().y, scope.width, 1), SHADE);
    let y = |sample: &i16| scope.centre().y - i32::from(*sample) * scope.height / 22_000;
    for x in 0..scope.width {
        let start = |x: i32| (x as usize * samples.len() / scope.width as usize).min(samples.len() - 1);
        let heights = || samples[start(x)..=start(x + 1)].iter().map(y);
        let (top, bottom) = (heights().min().unwrap_or(0), heights().max().unwrap_or(0));
        canvas.fill(Rect::new(scope.x + x, top, 1, bottom - top + 1).intersection(scope), GREEN);
    }
}

fn code(canvas: &mut Canvas, machine: &Machine, controls: &Controls) {
    for (number, address) in (0..CODE_LINES as i32).zip((controls.code_top..).step_by(4)) {
        let (Some(word), Some(instruction)) = (word_at(machine, address), instruction_at(machine, address))
        else {
            break;
        };
        let (at, is_next) = (line(CODE, number), address == machine.pc());
        if is_next || controls.cursor == Some(address) {
            canvas.fill(line_area(CODE, number), if is_next { 0xFF20_3890 } else { SHADE });
        }
        if controls.debugger.breakpoints.contains(&address) {
            canvas.fill_rounded(Rect::new(at.x - 3, at.y, 7, 7), RED);
        }
        let assembly = instruction.assembly_at(address);
        let (name, operands) = assembly.split_once(' ').unwrap_or((&assembly, ""));
        let (address, word, name) =
            (format!(" {address:06x} "), format!("{word:08x} "), format!("{name:<7}"));
        spans(canvas, at, &[(&address, CYAN), (&word, GREY), (&name, YELLOW), (operands, WHITE)]);
    }
}

fn memory(canvas: &mut Canvas, machine: &Machine, top: u32) {
    for (number, address) in (0..MEMORY_ROWS as i32).zip((top..).step_by(BYTES_A_ROW as usize)) {
        let bytes = machine.peek(address, BYTES_A_ROW).unwrap_or_default();
        let mut at = canvas.text(line(MEMORY, number), &format!(" {address:06x} "), CYAN);
        for &byte in bytes {
            at = canvas.text(at, &format!("{byte:02x} "), if byte == 0 { GREY } else { WHITE });
        }
        let letters = bytes.iter().map(|&byte| if (b' '..=b'~').contains(&byte) { byte.into() } else { '.' });
        canvas.text(at + Point::new(LETTER, 0), &letters.collect::<String>(), GREEN);
    }
}

fn glyphs(canvas: &mut Canvas, machine: &Machine) {
    let corner = GLYPHS.origin() + Point::new(17, 23);
    let characters = machine.peek(CHARACTERS.start, CHARACTERS.size).unwrap_or_default();
    for (code, rows) in (0..).zip(characters.chunks(8)) {
        let at = corner + Point::new(code % 16 * 18, code / 16 * 18);
        if code % 16 == 0 {
            canvas.small_text(Rect::new(at.x - 14, at.y, 12, 16), &format!("{code:02x}"), CYAN);
        }
        canvas.fill(Rect::new(at.x, at.y, 16, 16), BLACK);
        canvas.glyph(at, rows, 2, if code < 128 { WHITE } else { GREEN });
    }
}

fn calls(canvas: &mut Canvas, machine: &Machine) {
    let latest: Vec<&LoggedCall> = machine.call_log().rev().take(MEMORY_ROWS as usize).collect();
    for (number, call) in (0..).zip(latest.into_iter().rev()) {
        let name = format!("{:?}", call.syscall);
        let result = if call.result == NONE { "none".into() } else { format!("{:x}", call.result) };
        let (frame, name) = (format!("{:>5} ", call.frame % 100_000), format!("{name:<18.18}"));
        let (argument, result) =
            (format!("{:>6.6}", format!("{:x}", call.arguments[0])), format!(" ={result:.5}"));
        spans(
            canvas,
            line(CALLS, number),
            &[(&frame, CYAN), (&name, WHITE), (&argument, GREY), (&result, GREEN)],
        );
    }
}

fn prompt(canvas: &mut Canvas, machine: &Machine, controls: &Controls) {
    let end = spans(canvas, Point::new(LETTER, HEIGHT - 32), &[("> ", YELLOW), (&controls.typed, WHITE)]);
    canvas.fill(Rect::new(end.x, end.y, LETTER, LETTER), WHITE);
    let (hint, colour) = match (&controls.complaint, machine.state()) {
        (Some(complaint), _) => (complaint.as_str(), RED),
        (None, State::Faulted(fault)) => (fault.reason.as_str(), RED),
        _ => ("b ADDR breakpoint, c clear them, g ADDR run to, d ADDR code, m ADDR memory", GREY),
    };
    canvas.text(Point::new(end.x.max(CODE.x - 2 * LETTER) + 2 * LETTER, end.y), hint, colour);
}
