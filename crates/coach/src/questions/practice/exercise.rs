//! A lesson's step, a puzzle or a mistake, in the one form in which a cartridge gets them all.

use std::fmt;

use crate::why::Reason;

#[derive(Default)]
pub struct Exercise {
    /// The word by which `try` knows it.
    pub key: String,
    /// What the cartridge gives back when it records the result.
    pub record: String,
    pub heading: String,
    /// The game line of the board.
    pub line: String,
    pub hint: String,
    /// What is said when it is solved.
    pub right: String,
    pub reason: Option<Reason>,
    /// Cells, each after its sign as in an explanation.
    pub marks: Vec<String>,
    /// Both sides' moves. With none, it is only read.
    pub solution: Vec<String>,
    /// What the person reads first.
    pub say: String,
}

/// `KEY|RECORD|HEADING|GAME LINE|HINT|RIGHT|`, and then the rest as an explanation.
impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Exercise { key, record, heading, line, hint, right, say, .. } = self;
        let (code, marks, solution) =
            (self.reason.map_or("-", Reason::code), self.marks.join(" "), self.solution.join(" "));
        write!(f, "{key}|{record}|{heading}|{line}|{hint}|{right}|{code}||{marks}|{solution}|{say}")
    }
}
