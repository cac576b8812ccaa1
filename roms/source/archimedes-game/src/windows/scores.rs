//! The scores window: each side's wins, and the person's record against each level.

use alloc::{format, string::ToString, vec, vec::Vec};

use coverdisk_flow::GameFlow;
use coverdisk_rules::{Position, Side};
use coverdisk_sdk::Rect;

use super::ASIDE;
use crate::{Action, Profile};
use archimedes::{Furniture, Icon, Look, Template, boxes::MARGIN, text::Align};

const VIEW: Rect = Rect { height: 232, ..ASIDE };
const COLUMN: i32 = 48;
const TALLY_TOP: i32 = 108;
const LINE: i32 = 18;

pub fn template() -> Template {
    Template::new("Scores", Furniture::Fixed, VIEW)
}

pub fn icons<P: Position>(profile: &Profile, flow: &GameFlow<P>) -> Vec<Icon<Action>> {
    let group =
        Rect::new(MARGIN, TALLY_TOP - 22, VIEW.width - 2 * MARGIN, VIEW.height - TALLY_TOP + 22 - MARGIN);
    let mut icons = vec![Icon::new(Look::Group, "Against the computer", group)];
    for (side, y) in Side::BOTH.into_iter().zip([MARGIN, MARGIN + 36]) {
        let style = profile.side(side);
        icons.extend([
            Icon::new(Look::Sprite(style.emblem), "", Rect::new(MARGIN, y, 36, 34)),
            Icon::text(style.name, Rect::new(52, y + 5, 100, 24), Align::Left),
            Icon::new(
                Look::Display,
                flow.scores().wins(side).to_string(),
                Rect::new(group.right() - 64, y + 5, 64, 24),
            ),
        ]);
    }
    let cell =
        |column: i32, row: i32| Rect::new(MARGIN + 8 + column * COLUMN, TALLY_TOP + row * LINE, COLUMN, LINE);
    let headings = (0..).zip(["Level", "Won", "Lost", "Drawn"]);
    icons.extend(headings.map(|(column, text)| Icon::text(text, cell(column, 0), Align::Centre).named("")));
    for (level, tally) in flow.tallies() {
        let spoken =
            format!("Level {level}: won {}, lost {}, drawn {}", tally.wins, tally.losses, tally.draws);
        let row = cell(0, level.into()).union(cell(3, level.into()));
        icons.push(Icon::text("", row, Align::Left).named(spoken));
        for (column, figure) in (0..).zip([level.into(), tally.wins, tally.losses, tally.draws]) {
            icons.push(Icon::text(figure.to_string(), cell(column, level.into()), Align::Centre).named(""));
        }
    }
    icons
}
