//! The two ways to show a trace. The engine knows of only one, so they are kept in the flow's notes.

use coverdisk_flow::{Command, Switch};
use coverdisk_sdk::search::switch;

use crate::Flow;

#[derive(Clone, Copy, PartialEq)]
pub enum TraceStyle {
    Numbers,
    Bricks,
}

impl TraceStyle {
    pub fn is_on(self, flow: &Flow) -> bool {
        flow.note(self.note()) == Some("on")
    }

    /// Turns it the other way, which cancels the Amiga's thinking.
    pub fn toggle(self, flow: &mut Flow) {
        flow.set_note(self.note(), if self.is_on(flow) { "off" } else { "on" });
        let is_traced = TraceStyle::Numbers.is_on(flow) || TraceStyle::Bricks.is_on(flow);
        flow.run(Command::Set(Switch::Engine(switch::TRACE), is_traced));
    }

    fn note(self) -> &'static str {
        match self {
            TraceStyle::Numbers => "trace-numbers",
            TraceStyle::Bricks => "trace-bricks",
        }
    }
}
