//! The ideas that the coach knows by name.

use coverdisk_rules::Game;

macro_rules! reasons {
    ($($(#[$doc:meta])* $name:ident, $code:literal, $title:literal, $game:expr;)*) => {
        /// Why a move is bad or good. Most stand for an idea that can go either way: `Corner` is given both for
        /// handing one over and for taking one, and the sentence says which.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Reason {
            $($(#[$doc])* $name,)*
        }

        impl Reason {
            /// Every reason. The order may change, so what is stored is the [`Reason::code`].
            pub const ALL: &[Reason] = &[$(Reason::$name),*];

            /// Its name in JSON and in stored files.
            pub const fn code(self) -> &'static str {
                match self { $(Reason::$name => $code,)* }
            }

            /// A heading of at most 16 characters.
            pub const fn title(self) -> &'static str {
                match self { $(Reason::$name => $title,)* }
            }

            /// The game that it belongs to, unless it can arise in several.
            pub const fn game(self) -> Option<Game> {
                match self { $(Reason::$name => $game,)* }
            }
        }
    };
}

reasons! {
    /// A move that wins at once was there, and another was played.
    MissedWin, "missed-win", "Missed win", None;
    /// The move lets the other side win at once, when another would not have and no win was there.
    MissedBlock, "missed-block", "Missed block", None;
    /// The move wins at once.
    Win, "win", "Winning move", None;
    /// The move stops a win that the other side threatened.
    Block, "block", "Block", None;
    /// A win in a few moves, whatever the defence.
    ForcedWin, "forced-win", "Forced win", None;
    /// The result is settled, and the move changes how soon it comes.
    Distance, "distance", "Race to the end", None;
    /// There is no other move, or every other is proved to give a worse result.
    OnlyMove, "only-move", "The only move", None;
    /// A piece near the middle is part of more than one at the side.
    Centre, "centre", "The centre", None;
    /// A cell that either side would take next.
    KeyCell, "key-cell", "The key spot", None;

    /// A brick right under a cell that would make four.
    UnderThreat, "under-threat", "Under a threat", Some(Game::Four);
    /// Two ways to make four, of which only one can be stopped.
    DoubleThreat, "double-threat", "Double threat", Some(Game::Four);
    /// A threat on the kind of row that falls to its owner as the columns fill.
    OddEven, "odd-even", "Odd and even", Some(Game::Four);
    /// Three bricks of a four, with its last cell still empty.
    Threat, "threat", "Three of a four", Some(Game::Four);

    /// A corner given, passed over or taken.
    Corner, "corner", "Corner", Some(Game::Othello);
    /// A disc next to an empty corner.
    BesideCorner, "beside-corner", "Beside a corner", Some(Game::Othello);
    /// How many moves each side is left with.
    Mobility, "mobility", "Few moves left", Some(Game::Othello);
    /// Discs next to empty squares, which give the other side its moves.
    Frontier, "frontier", "Exposed counters", Some(Game::Othello);
    /// Discs that can never be turned.
    StableDiscs, "stable-discs", "Stable counters", Some(Game::Othello);
    /// The last move in a region of empty squares.
    LastMove, "last-move", "The last move", Some(Game::Othello);
    /// A side loses every disc.
    WipeOut, "wipe-out", "Wiped out", Some(Game::Othello);
    /// The result is settled, and the move changes the margin.
    Discs, "discs", "Final count", Some(Game::Othello);

    /// Two stones with two empty cells between them.
    Bridge, "bridge", "Bridge", Some(Game::Hex);
    /// A run of threats and blocks along an edge.
    Ladder, "ladder", "Ladder", Some(Game::Hex);
    /// A stone that can't be kept from its edge.
    EdgeTemplate, "edge-template", "Edge template", Some(Game::Hex);
    /// The cells outside which every move loses.
    MustPlay, "must-play", "Must-play region", Some(Game::Hex);
    /// A cell that can help neither side.
    DeadCell, "dead-cell", "Dead cell", Some(Game::Hex);
    /// A way from edge to edge that can't be cut.
    Connection, "connection", "Connection", Some(Game::Hex);
    /// A stone on or off the shortest ways across the board.
    Route, "route", "Shortest way", Some(Game::Hex);
    /// A first stone that is worth taking over.
    Swap, "swap", "The swap", Some(Game::Hex);

    /// A clear row or column from the chief to the edge.
    OpenRoad, "open-road", "Open road", Some(Game::Tafl);
    /// Two open roads, of which only one can be closed.
    TwoRoads, "two-roads", "Two roads", Some(Game::Tafl);
    /// A piece left to be taken, or there for the taking.
    Capture, "capture", "Piece taken", Some(Game::Tafl);
    /// A hole in the Muskovits' wall round the chief.
    Gap, "gap", "Gap in the wall", Some(Game::Tafl);
    /// How many squares the chief could reach in two moves.
    Room, "room", "Room to move", Some(Game::Tafl);
    /// A threat to take the chief.
    ChiefInDanger, "chief-in-danger", "Chief in danger", Some(Game::Tafl);
    /// A draw by repeating the position.
    Repetition, "repetition", "Repetition", Some(Game::Tafl);
}

impl Reason {
    /// The reason with this [`Reason::code`].
    pub fn from_code(code: &str) -> Option<Reason> {
        Reason::ALL.iter().copied().find(|reason| reason.code() == code)
    }
}
