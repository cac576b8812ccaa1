//! The brackets that SGF and GGF share: `(;NAME[value][value];NAME[value](;variation)(;variation))`.

use crate::{ReadError, error::quoted};

/// The deepest that variations may be nested.
const MAX_DEPTH: usize = 1000;
/// The most values along a game's main line, and the most that are kept from its variations.
const MAX_VALUES: usize = 100_000;
/// The properties that change the position.
const MOVES_AND_SETUP: [&str; 5] = ["B", "W", "AB", "AW", "AE"];

/// A game. Its main line takes the first variation at every fork.
pub struct Tree {
    /// The line of the file that it starts on.
    pub line: usize,
    /// The main line's properties in order. One with several values comes once for each.
    pub properties: Vec<Property>,
    /// The variations' properties that change the position, each with the number of the one that it follows.
    /// The main line's are numbered from 1, and these carry on from there.
    pub variations: Vec<(usize, Property)>,
    /// Whether the variations had more than are kept.
    pub is_cut: bool,
}

pub struct Property {
    pub line: usize,
    /// In capitals.
    pub name: String,
    pub value: String,
}

impl Tree {
    pub fn find(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|property| property.name == name)
    }

    /// The first value with this name, or nothing.
    pub fn text(&self, name: &str) -> &str {
        self.find(name).map_or("", |property| property.value.trim())
    }
}

/// Whether a game starts on this line. Archives of GGF put a count before it.
pub fn starts_here(line: &str) -> bool {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ').strip_prefix('(');
    rest.is_some_and(|rest| rest.trim_start().chars().next().is_none_or(|c| c == ';' || c == '('))
}

/// Writes a property whose value is people's text, unless that is empty.
pub fn write_text(name: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let text = text.replace(|c: char| c.is_control() && c != '\n', " ");
    format!("{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]"))
}

/// The games in a text, up to the first whose brackets are damaged.
pub fn read(text: &str) -> impl Iterator<Item = Result<Tree, ReadError>> {
    let mut scanner = Scanner { rest: text, line: 1 };
    std::iter::from_fn(move || {
        let tree = scanner.skip_to_game()?.and_then(|()| scanner.tree());
        if tree.is_err() {
            scanner.rest = "";
        }
        Some(tree)
    })
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl Scanner<'_> {
    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let c = chars.next()?;
        self.rest = chars.as_str();
        self.line += usize::from(c == '\n');
        Some(c)
    }

    /// Passes over any text between games, and the next game's opening bracket.
    fn skip_to_game(&mut self) -> Option<Result<(), ReadError>> {
        loop {
            match self.next()? {
                '#' => while self.next()? != '\n' {},
                '(' if self.rest.trim_start().chars().next().is_none_or(|c| c == ';' || c == '(') => {
                    return Some(Ok(()));
                }
                ';' if ["B[", "W["].iter().any(|start| self.rest.starts_with(start)) => {
                    return Some(Err(ReadError::at(self.line, "a move stands outside the game's brackets")));
                }
                _ => {}
            }
        }
    }

    fn tree(&mut self) -> Result<Tree, ReadError> {
        let mut tree =
            Tree { line: self.line, properties: Vec::new(), variations: Vec::new(), is_cut: false };
        // The number of the latest property on this line of play, and of the one before each open bracket.
        let (mut latest, mut forks, mut on_main_line) = (0, vec![0], true);
        let (mut name, mut awaits_value) = (String::new(), false);
        while !forks.is_empty() {
            let line = self.line;
            let refuse = |cause: String| Err(ReadError::at(line, cause));
            match self.next() {
                None => {
                    return Err(ReadError::at(tree.line, "the game that starts here has no closing \")\""));
                }
                Some(c) if c.is_whitespace() => {}
                Some('[') if !name.is_empty() => {
                    let property = Property { line, name: name.clone(), value: self.value(&name)? };
                    awaits_value = false;
                    if on_main_line && tree.properties.len() == MAX_VALUES {
                        return refuse(format!("a game may have at most {MAX_VALUES} values"));
                    } else if on_main_line {
                        tree.properties.push(property);
                    } else if !MOVES_AND_SETUP.contains(&&*name) {
                        continue;
                    } else if tree.variations.len() < MAX_VALUES {
                        tree.variations.push((latest, property));
                    } else {
                        tree.is_cut = true;
                    }
                    latest = tree.properties.len() + tree.variations.len();
                }
                Some(_) if awaits_value => return refuse(format!("{} has no value in [ ]", quoted(&name))),
                Some(c) if c.is_ascii_alphabetic() => (name, awaits_value) = (self.name(c), true),
                Some('(') if forks.len() == MAX_DEPTH => {
                    return refuse(format!("variations may be nested at most {MAX_DEPTH} deep"));
                }
                Some('(') => forks.push(latest),
                Some(')') => (latest, on_main_line) = (forks.pop().unwrap_or_default(), false),
                Some(';') => name.clear(),
                Some('#') => while self.next().is_some_and(|c| c != '\n') {},
                Some(c) => return refuse(format!("{c:?} doesn't belong outside [ ]")),
            }
        }
        Ok(tree)
    }

    fn name(&mut self, first: char) -> String {
        let length = self.rest.bytes().take(32).take_while(u8::is_ascii_alphanumeric).count();
        let (tail, rest) = self.rest.split_at(length);
        self.rest = rest;
        format!("{first}{tail}").to_ascii_uppercase()
    }

    fn value(&mut self, name: &str) -> Result<String, ReadError> {
        let line = self.line;
        let unclosed = || ReadError::at(line, "a \"[\" here is never closed");
        let mut value = String::new();
        loop {
            match self.next().ok_or_else(unclosed)? {
                ']' if !(matches!(name, "PB" | "PW" | "EV") && self.name_goes_on()) => return Ok(value),
                // An escaped line break is only there to keep the file's lines short.
                '\\' => value.extend(Some(self.next().ok_or_else(unclosed)?).filter(|&c| c != '\n')),
                c => value.push(c),
            }
        }
    }

    /// Whether the `]` just passed is part of a name, in which Little Golem doesn't escape it. That is so
    /// when another follows shortly, with no property's start in between.
    fn name_goes_on(&self) -> bool {
        let end = self.rest.bytes().take(64).position(|byte| matches!(byte, b']' | b'\n'));
        let Some(between) = end.filter(|&end| self.rest.as_bytes()[end] == b']').map(|end| &self.rest[..end])
        else {
            return false;
        };
        between.split_once('[').is_none_or(|(before, _)| {
            !before.trim_end().ends_with(|c: char| c.is_ascii_alphanumeric()) && !before.is_empty()
                || before.ends_with(' ') && before.trim().chars().any(char::is_lowercase)
        })
    }
}
