//! What the host's own keys do.

/// What the host's own keys do in any front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NextDisplay,
    Mute,
    Screenshot,
    SaveSnapshot,
    LoadSnapshot,
    /// Brings back the game and scores that a snapshot or rewinding displaced.
    UndoLoad,
    /// Starts or stops an animated picture.
    Gif,
    /// Time runs backwards from this until [`Action::StopRewinding`].
    Rewind,
    StopRewinding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Card,
    Keyboard,
    SetUp,
    /// The set-up screen, at its page of snapshots.
    Snapshots,
    Fullscreen,
    Quit,
    /// Presses the matrix's key with this name.
    Key(&'static str),
    Act(Action),
}

/// Something that a front end may lack. Its lines are then left off the card and the set-up screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Fullscreen,
    /// The choice of what draws the picture.
    PicturePath,
    Gif,
    Screenshot,
    Quit,
    /// The whole set-up screen.
    SetUp,
    /// The buttons by which a mouse reaches the card and the set-up screen.
    CornerButton,
}

impl Command {
    /// Whether its line on the card shows what it has done.
    pub fn is_a_setting(self) -> bool {
        matches!(self, Command::Fullscreen | Command::Act(Action::NextDisplay | Action::Mute))
    }

    /// Whether a front end that `lacks` these features can do it.
    pub fn works_without(self, lacks: &[Feature]) -> bool {
        !lacks.contains(&match self {
            Command::Fullscreen => Feature::Fullscreen,
            Command::Act(Action::Gif) => Feature::Gif,
            Command::Act(Action::Screenshot) => Feature::Screenshot,
            Command::Quit => Feature::Quit,
            Command::SetUp | Command::Snapshots => Feature::SetUp,
            _ => return true,
        })
    }
}
