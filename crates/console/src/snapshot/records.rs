//! What a snapshot's file holds besides the machine, in `postcard`'s encoding.
//!
//! NEVER CHANGE A RECORD: people's files hold them. To save something new, add a section of its own, or a variant
//! at the end of an enum.

use coverdisk_abi::{
    Point,
    keys::{Button, Keys},
};
use serde::{Deserialize, Serialize};

use super::Moment;
use crate::input::{self, Input, InputQueue};

/// Far more than a console ever queues or holds.
const MAX_INPUTS: usize = 16 * 1024;
const MAX_NAME_BYTES: usize = 64;

#[derive(Serialize, Deserialize)]
pub struct Console {
    cartridge: String,
    options: Vec<(String, String)>,
    queue: Vec<Event>,
    held: Vec<Keys>,
    /// The input that the cartridge has yet to notice, and for how many frames it has been left.
    unnoticed: Option<(Event, u32)>,
    boots: u32,
}

#[derive(Serialize, Deserialize)]
enum Event {
    Hold(Keys),
    Release(Keys),
    Point { x: i32, y: i32 },
    Press(Button),
    Lift(Button),
    ReleaseAll,
    Wheel(i16),
}

impl Console {
    pub fn of(moment: &Moment) -> Console {
        let Moment { cartridge, options, input: InputQueue { queue, held, unnoticed }, boots } =
            moment.clone();
        let queue = queue.into_iter().map(Event::of).collect();
        let unnoticed = unnoticed.map(|(input, frames)| (Event::of(input), frames));
        Console { cartridge, options, queue, held, unnoticed, boots }
    }

    pub fn into_moment(self) -> Result<Moment, String> {
        let Console { cartridge, options, queue, held, unnoticed, boots } = self;
        // The name becomes the name of the store's file.
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
        if !(1..=MAX_NAME_BYTES).contains(&cartridge.len()) || !cartridge.bytes().all(is_allowed) {
            let name = &cartridge[..cartridge.floor_char_boundary(MAX_NAME_BYTES + 1)];
            return Err(format!(
                "its cartridge's name is {name:?}, and must be 1 to {MAX_NAME_BYTES} letters, digits and hyphens"
            ));
        }
        let inputs = queue.len() + held.len();
        if inputs > MAX_INPUTS {
            return Err(format!("it has {inputs} inputs queued or held, and may have at most {MAX_INPUTS}"));
        }
        let queue = queue.into_iter().map(Event::into_input).collect();
        let unnoticed = unnoticed.map(|(event, frames)| (event.into_input(), frames));
        Ok(Moment { cartridge, options, input: InputQueue { queue, held, unnoticed }, boots })
    }
}

impl Event {
    fn of(event: input::Event) -> Event {
        let input = match event {
            input::Event::Input(input) => input,
            input::Event::Wheel(notches) => return Event::Wheel(notches),
        };
        match input {
            Input::Hold(keys) => Event::Hold(keys),
            Input::Release(keys) => Event::Release(keys),
            Input::Point(Point { x, y }) => Event::Point { x, y },
            Input::Press(button) => Event::Press(button),
            Input::Lift(button) => Event::Lift(button),
            Input::ReleaseAll => Event::ReleaseAll,
        }
    }

    fn into_input(self) -> input::Event {
        input::Event::Input(match self {
            Event::Hold(keys) => Input::Hold(keys),
            Event::Release(keys) => Input::Release(keys),
            Event::Point { x, y } => Input::Point(Point { x, y }),
            Event::Press(button) => Input::Press(button),
            Event::Lift(button) => Input::Lift(button),
            Event::ReleaseAll => Input::ReleaseAll,
            Event::Wheel(notches) => return input::Event::Wheel(notches),
        })
    }
}
