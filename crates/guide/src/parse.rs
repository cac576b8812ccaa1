//! From source to pages.

use alloc::vec::Vec;

use crate::{
    Guide, MAX_BYTES, MAX_PAGES, Page, Settings, Style, Way, find,
    markup::{argument, command, read_spans},
};

/// Why a guide can't be read, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct BadGuide {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: Fault,
}

/// What can be wrong with a guide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
#[non_exhaustive]
pub enum Fault {
    #[error("a guide may be at most {MAX_BYTES} bytes long")]
    TooLong,
    #[error("a guide may have at most {MAX_PAGES} nodes")]
    TooManyPages,
    #[error("a guide starts with @database")]
    NoDatabase,
    #[error("there is no node called main")]
    NoMain,
    #[error("@node needs a name")]
    Nameless,
    #[error("an earlier node has the same name")]
    SameName,
    #[error("this node has no @endnode")]
    UnclosedNode,
    #[error("@endnode stands outside any node")]
    StrayEnd,
    #[error("an attribute has no closing brace")]
    UnclosedBrace,
    #[error("a quotation mark has no partner")]
    UnclosedQuote,
    #[error("a link doesn't name a node")]
    LinkToNowhere,
}

impl<'a> Guide<'a> {
    /// Reads and checks a whole guide. A link to a missing page is no error until it is followed.
    pub fn parse(source: &'a str) -> Result<Self, BadGuide> {
        if source.len() > MAX_BYTES {
            return Err(BadGuide { line: 1, fault: Fault::TooLong });
        }
        let mut reader = Reader { rest: source.trim_start_matches('\u{FEFF}'), line: 0 };
        let first = core::iter::from_fn(|| reader.next_line()).find(|line| !line.trim().is_empty());
        if !first.and_then(command).is_some_and(|(name, _)| name.eq_ignore_ascii_case("database")) {
            return Err(reader.blame(Fault::NoDatabase));
        }

        let (mut pages, mut settings) = (Vec::new(), Settings::default());
        while let Some(line) = reader.next_line() {
            let Some((name, arguments)) = command(line) else { continue };
            match name.to_ascii_lowercase().as_str() {
                "node" if pages.len() == MAX_PAGES => return Err(reader.blame(Fault::TooManyPages)),
                "node" => pages.push(reader.page(arguments, settings, &pages)?),
                "endnode" => return Err(reader.blame(Fault::StrayEnd)),
                name => settings.obey(name, arguments).map_err(|fault| reader.blame(fault))?,
            }
        }
        let main = find(&pages, "main").ok_or(reader.blame(Fault::NoMain))?;
        Ok(Guide { pages, main })
    }
}

struct Reader<'a> {
    rest: &'a str,
    /// The number of the line last taken.
    line: usize,
}

impl<'a> Reader<'a> {
    fn next_line(&mut self) -> Option<&'a str> {
        let whole = self.rest.split_inclusive('\n').next()?;
        self.rest = &self.rest[whole.len()..];
        self.line += 1;
        whole.lines().next()
    }

    fn blame(&self, fault: Fault) -> BadGuide {
        BadGuide { line: self.line.max(1), fault }
    }

    /// Reads from just after an `@node` line to its `@endnode`.
    fn page(
        &mut self,
        heading: &'a str,
        mut settings: Settings<'a>,
        earlier: &[Page],
    ) -> Result<Page<'a>, BadGuide> {
        let (name, mut title) = read_heading(heading, earlier).map_err(|fault| self.blame(fault))?;
        let (start, unclosed) = (self.rest, self.blame(Fault::UnclosedNode));
        loop {
            let body = &start[..start.len() - self.rest.len()];
            let line = self.next_line().ok_or(unclosed)?;
            let outcome = match command(line) {
                None => read_spans(line, &mut Style::default(), &mut |_| {}),
                Some((word, mut arguments)) => match word.to_ascii_lowercase().as_str() {
                    "endnode" => return Ok(Page { name, title, settings, body }),
                    "node" => return Err(unclosed),
                    "title" => argument(&mut arguments).map(|given| title = given.unwrap_or(title)),
                    word => settings.obey(word, arguments),
                },
            };
            outcome.map_err(|fault| self.blame(fault))?;
        }
    }
}

/// A node's name and title.
fn read_heading<'a>(mut heading: &'a str, earlier: &[Page]) -> Result<(&'a str, &'a str), Fault> {
    let name = argument(&mut heading)?.filter(|name| !name.is_empty()).ok_or(Fault::Nameless)?;
    if find(earlier, name).is_some() {
        return Err(Fault::SameName);
    }
    Ok((name, argument(&mut heading)?.unwrap_or(name)))
}

impl<'a> Settings<'a> {
    fn obey(&mut self, command: &str, mut arguments: &'a str) -> Result<(), Fault> {
        let way = match command {
            "toc" => Way::Contents,
            "index" => Way::Index,
            "help" => Way::Help,
            "prev" => Way::Previous,
            "next" => Way::Next,
            other => {
                self.wraps |= other == "wordwrap";
                return Ok(());
            }
        };
        self.ways[way as usize] = Some(argument(&mut arguments)?.ok_or(Fault::LinkToNowhere)?);
        Ok(())
    }
}
