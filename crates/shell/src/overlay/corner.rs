//! The buttons in the corner, by which a mouse or a finger reaches the card and the set-up screen.

use coverdisk_abi::{Point, Rect, label::Role};
use coverdisk_machine::Label;

use super::parts::label;
use crate::{
    canvas::{BLACK, Canvas, GREY, WHITE},
    command::Command,
};

/// On an overlay that fills `room`.
fn buttons(room: Rect) -> [(Command, &'static str, Rect); 2] {
    let area = |row: i32| Rect::new(room.width - 39, room.height - 17 * row, 36, 14);
    [(Command::Card, "Keys", area(2)), (Command::SetUp, "Set-up", area(1))]
}

/// The gap between them counts as one, so that they stay while the pointer crosses it.
pub fn command_at(room: Rect, point: Point) -> Option<Command> {
    buttons(room)
        .into_iter()
        .find(|(.., area)| area.inset(-2, -2).contains(point))
        .map(|(command, ..)| command)
}

pub(super) fn paint(canvas: &mut Canvas) {
    for (_, words, area) in buttons(canvas.area()) {
        canvas.plate(area, GREY, BLACK);
        canvas.small_text(area, words, WHITE);
    }
}

pub(super) fn labels(room: Rect) -> [Label; 2] {
    buttons(room).map(|(_, words, area)| label(Role::Button, words, area, &[]))
}
