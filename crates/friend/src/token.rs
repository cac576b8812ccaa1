//! The secret that a seat belongs to.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// 128 random bits, as 32 hexadecimal digits. The program chooses it, so a request whose answer was lost can be
/// repeated without taking a second seat.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

impl Token {
    /// `random` must come from the system, and never from a game's seed.
    pub fn new(random: [u8; 16]) -> Token {
        Token(format!("{:032x}", u128::from_be_bytes(random)))
    }

    /// The digits, for keeping.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Token, Self::Err> {
        let is_token = text.len() == 32 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
        is_token.then(|| Token(text.into())).ok_or("a token is 32 hexadecimal digits, in lower case")
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Token, Self::Error> {
        text.parse()
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
