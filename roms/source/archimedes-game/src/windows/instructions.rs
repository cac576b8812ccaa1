//! The instructions window: a game's own rules, then the controls that both share.

use alloc::{format, vec::Vec};

use coverdisk_flow::GameFlow;
use coverdisk_rules::Position;

use coverdisk_sdk::{Point, Rect};

use crate::{Action, Profile};
use archimedes::{
    Furniture, Icon, Template,
    boxes::{
        self,
        Block::{self, Heading, Paragraph},
    },
    colour::WHITE,
    text::Align,
};

const VIEW: Rect = Rect::new(46, 45, 568, 373);

const CONTROLS: &[Block] = &[
    Heading("The menus"),
    Paragraph(
        "The middle or right button opens a menu: one over the board, and another over the icon bar. With one \
         button or a finger, press Menu above the board for the first, and the acorn for the Task Manager, which \
         offers the second. Set game options lets the computer play either side, as does a click on its name.",
    ),
    Heading("Learning"),
    Paragraph(
        "Hint marks a good move in green. Show move values writes on each move your chance of winning after \
         it, in percent. Review game draws a graph of the game, lists the worst moves with better ones, and \
         lets you step back and play on from there.",
    ),
    Heading("Your games"),
    Paragraph(
        "My games, on the More menu, lists every game that you have played. Ctrl+C copies the game, and Ctrl+V \
         pastes one. The computer leaves an opened game alone until you choose Play on.",
    ),
    Heading("The keyboard"),
    Paragraph(
        "Menu, F8    Open a menu; Left or Right for the other one\n\
         Tab         Go to the next button or window\n\
         Escape      Close a menu or a window\n\
         Ctrl+arrows Move a window      Ctrl+T  Toggle its size\n\
         Ctrl+B      Send it to back    Ctrl+W  Close it\n\
         Ctrl+N      Start new game     Ctrl+O  Set game options\n\
         Ctrl+H      Hint               $       Show move values\n\
         Ctrl+R      Review game        Ctrl+I  This window\n\
         Ctrl+Z      Undo               Ctrl+Y  Redo",
    ),
    Heading("In every game on the disk"),
];

pub fn window<P: Position>(profile: &Profile, flow: &GameFlow<P>) -> (Template, Option<Vec<Icon<Action>>>) {
    let template = Template::new(format!("Instructions for {}", profile.name), Furniture::Scrolling, VIEW);
    let mut page = boxes::page(profile.instructions.iter().chain(CONTROLS).copied(), VIEW.width);
    let top = boxes::extent(&page).y;
    page.extend((0..).zip(flow.shortcuts()).map(|(row, (sign, command))| {
        let area = Rect::new(boxes::MARGIN, top + row * boxes::LINE, VIEW.width / 2, boxes::LINE);
        Icon::text(format!("{sign}  {}", flow.item(command).text), area, Align::Left)
    }));
    (Template { paper: WHITE, smallest: Point::new(240, 100), ..template }, Some(page))
}
