//! Hints that name the idea, and leave the move to be found.

use crate::why::Reason;

pub fn tip(reason: Option<Reason>) -> &'static str {
    match reason {
        Some(Reason::Win | Reason::MissedWin) => "One move wins at once.",
        Some(Reason::Block | Reason::MissedBlock) => "How could the other side win next move?",
        Some(Reason::ForcedWin) => "Look for threats that leave only one answer.",
        Some(Reason::KeyCell) => "Where would the other side like to play?",
        Some(Reason::Centre) => "Look near the middle.",
        Some(Reason::UnderThreat) => "Look at the cell above each brick that you could drop.",
        Some(Reason::DoubleThreat) => "Could either side make two threats at once?",
        Some(Reason::OddEven) => "As the columns fill, who will have to play under a threat?",
        Some(Reason::Threat) => "Where could either side get three of a four?",
        Some(Reason::Corner) => "Who gets each corner?",
        Some(Reason::BesideCorner) => "Mind the squares beside an empty corner.",
        Some(Reason::Mobility) => "Leave the other side short of moves.",
        Some(Reason::StableDiscs) => "Look for counters that can never be turned back.",
        Some(Reason::LastMove) => "Who plays last in each region of empty squares?",
        Some(Reason::Bridge) => "Look for a bridge to make, to keep or to cut.",
        Some(Reason::Ladder) => "Follow the ladder along the edge to its end.",
        Some(Reason::EdgeTemplate) => "Which stone is sure to reach its edge?",
        Some(Reason::MustPlay) => "What does the other side threaten? Play among those cells.",
        Some(Reason::DeadCell) => "Some cells can help nobody. Find one that both sides need.",
        Some(Reason::Connection) => "Look for a way from edge to edge that can't be cut.",
        Some(Reason::OpenRoad) => "Look along the chief's row and his column.",
        Some(Reason::TwoRoads) => "Where would the chief have two open roads?",
        Some(Reason::Capture) => "Which pieces can be taken?",
        Some(Reason::Gap) => "Look for the gap in the wall round the chief.",
        Some(Reason::ChiefInDanger) => "How many of the chief's sides are closed?",
        _ => "For each move that you like, find the other side's best answer.",
    }
}
