//! What the host tells the person.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// What a key has just done.
    News(String),
    /// What has gone wrong, which belongs on standard error too.
    Problem(String),
}

impl Notice {
    pub fn text(&self) -> &str {
        let (Notice::News(text) | Notice::Problem(text)) = self;
        text
    }
}

impl From<anyhow::Result<String>> for Notice {
    fn from(outcome: anyhow::Result<String>) -> Self {
        outcome.map_or_else(|error| Notice::Problem(format!("{error:#}")), Notice::News)
    }
}
