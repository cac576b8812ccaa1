//! The program's names and its instructions.

use archimedes::{
    boxes::Block::{self, Heading, Illustrated, Paragraph},
    colour::{BLUE, RED},
};
use archimedes_game::{Profile, SideStyle, applications};
use coverdisk_sdk::Point;

use crate::sprites::{CROSS, NOUGHT};

pub const PROFILE: Profile = Profile {
    name: "Hex",
    title: "The Game of Hex",
    purpose: "Join your two edges",
    author: "Coverdisk, after Archimedes World",
    icon: applications::HEX,
    sides: [
        SideStyle { name: "Blue", emblem: NOUGHT, colour: BLUE },
        SideStyle { name: "Red", emblem: CROSS, colour: RED },
    ],
    width: 600,
    smallest_board: Point::new(400, 200),
    instructions_item: "Help",
    instructions: INSTRUCTIONS,
};

const INSTRUCTIONS: &[Block] = &[
    Heading("The rules"),
    Illustrated(NOUGHT, "Blue plays noughts, and must join the top edge to the bottom."),
    Illustrated(CROSS, "Red plays crosses, and must join the left edge to the right."),
    Paragraph(
        "Take turns to claim any empty cell. The first unbroken chain between its two edges wins. The corner \
         cells belong to both players.",
    ),
    Paragraph("The game can't end in a draw: the only way to block a chain for good is to finish your own."),
    Paragraph(
        "Going first is a big help, so the options offer a swap rule. With it, the second player may click on \
         the first stone instead of moving, and take it over, mirrored in the long diagonal.",
    ),
    Heading("Where it came from"),
    Paragraph(
        "Piet Hein invented Hex in Denmark in 1942. In 1953 Claude Shannon and Edward Moore built a machine to \
         play it, which charged one side's stones positive and the other's negative, and moved at a saddle \
         point of the electric field. Level 1 plays that way, and like the machine it is poor at finishing a \
         won game. Choose Show field to see what it sees.",
    ),
    Heading("Making a move"),
    Paragraph(
        "Click Select on a cell. Or move the cursor with the arrow keys and press Enter, or type the cell's \
         name, such as f6, and press Enter. The last move is marked in yellow.",
    ),
];
