//! The program's names and its instructions.

use archimedes::{
    boxes::Block::{self, Heading, Illustrated, Paragraph},
    colour::{RED, SKY},
};
use archimedes_game::{Profile, SideStyle};
use coverdisk_sdk::Point;

use crate::sprites::{CHIEF, MUSKOVIT, SWEDE};

pub const PROFILE: Profile = Profile {
    name: "Hneftafl",
    title: "Hneftafl - the Viking game",
    purpose: "Get the chief to the edge",
    author: "Coverdisk, after Acorn User",
    icon: CHIEF,
    sides: [
        SideStyle { name: "Swedes", emblem: SWEDE, colour: SKY },
        SideStyle { name: "Muskovits", emblem: MUSKOVIT, colour: RED },
    ],
    width: 504,
    smallest_board: Point::new(400, 332),
    instructions_item: "Instructions",
    instructions: INSTRUCTIONS,
};

const INSTRUCTIONS: &[Block] = &[
    Heading("The rules"),
    Illustrated(CHIEF, "The chief starts in the centre. If he reaches the edge, the Swedes win."),
    Illustrated(SWEDE, "Eight Swedes guard him and clear his way. Their side moves first."),
    Illustrated(MUSKOVIT, "Sixteen Muskovits start in four camps. They win by taking the chief."),
    Paragraph("Every piece moves any distance along a row or column, but never over or onto another."),
    Paragraph(
        "No piece may enter or cross a camp from outside it, not even its own. A Muskovit may move about \
         inside his camp until he leaves it.",
    ),
    Paragraph(
        "Take a piece by moving so that two of yours sandwich it along a row or column. It is safe to move \
         between two enemies. The chief can't be used to take.",
    ),
    Paragraph(
        "The chief is taken only when he is closed in on all four sides. For this, camp squares count as \
         Muskovits, so two pieces and two camp squares can do it.",
    ),
    Paragraph("A side with no move loses. The third time that a position comes round, the game is drawn."),
    Heading("The Ashton rules"),
    Paragraph(
        "The options offer the tournament game. Nobody may enter or cross the throne in the centre. The chief \
         takes like any Swede. The throne, and any camp square but the middle one on each edge, can be the far \
         side of a sandwich.",
    ),
    Paragraph(
        "It needs four Muskovits to take the chief on his throne and three beside it, but elsewhere a sandwich \
         will do. The second time that a position comes round, the game is drawn.",
    ),
    Heading("Making a move"),
    Paragraph(
        "Drag a piece with Select, or click on it and then on a square. Green dots show where it may go, and \
         red crosses where it would take. From the keyboard, use the arrows and Enter in the same way, or type a \
         move such as e3-h3 and press Enter.",
    ),
];
