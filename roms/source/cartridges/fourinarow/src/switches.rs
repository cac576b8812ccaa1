//! The options that a tick on a menu turns on and off, and where each is kept.

use coverdisk_sdk::search::switch;

use crate::Table;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    Pace,
    DeepenEndgame,
    TraceNumbers,
    TraceBricks,
    Ponder,
    MergeThreats,
    Values,
    /// `Normal` rather than `Differential`.
    WholeBoard,
}

/// The engine knows of one trace. How it is shown is this cartridge's own business, and is kept in notes.
const NUMBERS_NOTE: &str = "trace-numbers";
const BRICKS_NOTE: &str = "trace-bricks";

impl Switch {
    pub fn is_on(self, table: &Table) -> bool {
        let choices = table.choices();
        match self {
            Switch::Pace => choices.pace,
            Switch::Ponder => choices.ponder,
            Switch::Values => choices.values,
            Switch::TraceNumbers => table.note(NUMBERS_NOTE) == Some("on"),
            Switch::TraceBricks => table.note(BRICKS_NOTE) == Some("on"),
            Switch::DeepenEndgame => choices.switches & switch::DEEPEN_ENDGAME != 0,
            Switch::MergeThreats => choices.switches & switch::MERGE_THREATS != 0,
            Switch::WholeBoard => choices.switches & switch::WHOLE_BOARD != 0,
        }
    }

    /// Sets it, which cancels the Amiga's thinking.
    pub fn set(self, table: &mut Table, is_on: bool) {
        match self {
            Switch::Pace => table.choose(|choices| choices.pace = is_on),
            Switch::Ponder => table.choose(|choices| choices.ponder = is_on),
            Switch::Values => table.choose(|choices| choices.values = is_on),
            Switch::TraceNumbers => set_trace(table, NUMBERS_NOTE, is_on),
            Switch::TraceBricks => set_trace(table, BRICKS_NOTE, is_on),
            Switch::DeepenEndgame => set_bit(table, switch::DEEPEN_ENDGAME, is_on),
            Switch::MergeThreats => set_bit(table, switch::MERGE_THREATS, is_on),
            Switch::WholeBoard => set_bit(table, switch::WHOLE_BOARD, is_on),
        }
    }
}

fn set_trace(table: &mut Table, note: &str, is_on: bool) {
    table.set_note(note, if is_on { "on" } else { "off" });
    set_bit(table, switch::TRACE, Switch::TraceNumbers.is_on(table) || Switch::TraceBricks.is_on(table));
}

fn set_bit(table: &mut Table, bit: u16, is_on: bool) {
    table.choose(|choices| choices.switches = choices.switches & !bit | if is_on { bit } else { 0 });
}
