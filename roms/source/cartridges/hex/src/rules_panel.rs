//! The size of the board and the swap rule, in the options window.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use archimedes::{Icon, Look, art::tools, text::Align};
use archimedes_game::{
    Action,
    rules_panel::{RulesPanel, control},
};
use coverdisk_rules::{
    Setup,
    hex::{MAX_SIZE, MIN_SIZE},
};
use coverdisk_sdk::{Rect, Stroke};
use desktop::Field;

const SIZE: u8 = 0;
const SMALLER: u8 = 1;
const LARGER: u8 = 2;
const SWAP: u8 = 3;
const DIGITS: usize = 2;

pub struct SizeAndSwap {
    setup: Setup,
    size: Field,
}

impl RulesPanel for SizeAndSwap {
    const HEADING: &str = "Board";

    fn new(setup: Setup) -> Self {
        SizeAndSwap { size: size_field(setup.size), setup }
    }

    fn icons(&self, y: i32) -> Vec<Icon<Action>> {
        let arrow = |art, name: &'static str, x, number| {
            Icon::new(Look::Sprite(art), "", Rect::new(x, y + 22, 18, 18)).named(name).does(control(number))
        };
        let size = Icon::new(Look::Field(self.size.clone()), "Board size", Rect::new(146, y + 19, 36, 24));
        let swap = Icon::new(Look::Switch(self.setup.swap), "Swap rule", Rect::new(264, y + 21, 98, 20));
        vec![
            Icon::text("Size (3 to 19)", Rect::new(24, y + 19, 116, 24), Align::Left).named(""),
            size.does(control(SIZE)),
            arrow(tools::DOWN, "Smaller", 188, SMALLER),
            arrow(tools::UP, "Larger", 208, LARGER),
            swap.does(control(SWAP)),
        ]
    }

    fn press(&mut self, control: u8) {
        let size = self.size.text().parse().unwrap_or(self.setup.size);
        let stepped = |step| size_field(size.saturating_add_signed(step).clamp(MIN_SIZE, MAX_SIZE));
        match control {
            SMALLER => self.size = stepped(-1),
            LARGER => self.size = stepped(1),
            SWAP => self.setup.swap ^= true,
            // A new field has its text selected.
            _ => self.size = Field::new(self.size.text(), DIGITS),
        }
    }

    /// The field takes only figures.
    fn key(&mut self, stroke: Stroke) {
        if !matches!(stroke, Stroke::Char(typed) if !typed.is_ascii_digit()) {
            self.size.key(stroke);
        }
    }

    fn setup(&self) -> Result<Setup, String> {
        let text = self.size.text();
        match text.trim().parse() {
            Ok(size @ MIN_SIZE..=MAX_SIZE) => Ok(Setup { size, ..self.setup.clone() }),
            _ => Err(format!("The board's size must be from {MIN_SIZE} to {MAX_SIZE}, not \"{text}\".")),
        }
    }
}

fn size_field(size: u8) -> Field {
    Field::new(&size.to_string(), DIGITS)
}
