//! Asking the terminal whether it can draw pictures. Asking works over SSH, where the environment says nothing.
//!
//! There are two rounds, since a multiplexer shows kitty's question as a title. Each ends with the request for
//! primary device attributes, which every terminal answers. An answer is taken however late it comes.

use std::process::{Command, Stdio};

use coverdisk_display::Size;

use super::pictures::Protocol;

/// Secondary device attributes, which say what kind of terminal it is.
const ASK_KIND: &str = "\x1b[>c";
const ASK_ATTRIBUTES: &str = "\x1b[c";
/// A one-pixel image, to which kitty's protocol answers `OK`.
const ASK_KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
/// xterm's XTSMGRAPHICS, for the largest picture in sixels.
const ASK_LIMIT: &str = "\x1b[?2;4;0S";

/// The kinds that GNU screen and tmux give, which are the codes of S and T.
const SCREEN: u32 = 83;
const TMUX: u32 = 84;
const SIXEL_ATTRIBUTE: u32 = 4;

#[derive(Default)]
pub struct Probe {
    rounds_answered: u32,
    kind: Option<u32>,
    has_kitty: bool,
    limit: Option<Size>,
}

pub enum Step {
    Ask(String),
    Text,
    /// Pictures that may not get through are left for the person to try.
    Pictures {
        protocol: Protocol,
        is_certain: bool,
    },
}

impl Probe {
    pub fn first_question() -> String {
        [ASK_KIND, ASK_ATTRIBUTES].concat()
    }

    /// Takes in one of the terminal's answers, and says what to do if that ends a round.
    pub fn hear(&mut self, reply: &str) -> Option<Step> {
        self.has_kitty |= reply.starts_with("\x1b_Gi=31;OK");
        if let Some([kind, ..]) = numbers(reply, "\x1b[>", 'c').as_deref() {
            self.kind = Some(*kind);
        }
        if let Some(&[2, 0, width @ (1..), height @ (1..)]) = numbers(reply, "\x1b[?", 'S').as_deref() {
            self.limit = Some(Size { width, height });
        }
        let attributes = numbers(reply, "\x1b[?", 'c')?;
        let has_sixels = attributes.iter().skip(1).any(|&attribute| attribute == SIXEL_ATTRIBUTE);
        self.rounds_answered += 1;
        match self.rounds_answered {
            1 => {
                let kitty = if matches!(self.kind, Some(SCREEN | TMUX)) { "" } else { ASK_KITTY };
                Some(Step::Ask([kitty, if has_sixels { ASK_LIMIT } else { "" }, ASK_ATTRIBUTES].concat()))
            }
            2 => Some(self.conclusion(has_sixels)),
            _ => None,
        }
    }

    fn conclusion(&self, has_sixels: bool) -> Step {
        if self.has_kitty {
            return Step::Pictures { protocol: Protocol::Kitty, is_certain: true };
        }
        // Sixels are placed by the pixel, so they are no use unless the terminal tells its size in pixels.
        if !has_sixels || !crossterm::terminal::window_size().is_ok_and(|size| size.width > 0) {
            return Step::Text;
        }
        let is_certain = self.kind != Some(TMUX) || tmux_is_shown_with_sixels();
        Step::Pictures { protocol: Protocol::Sixel { limit: self.limit }, is_certain }
    }
}

fn numbers(reply: &str, start: &str, end: char) -> Option<Vec<u32>> {
    Some(reply.strip_prefix(start)?.strip_suffix(end)?.split(';').flat_map(str::parse).collect())
}

/// tmux claims sixels if it was built with them, whatever terminal it is shown in. Only its own command knows more,
/// and that is out of reach from the far end of an SSH connection.
fn tmux_is_shown_with_sixels() -> bool {
    let mut tmux = Command::new("tmux");
    tmux.args(["display-message", "-p", "#{client_termfeatures}"]).stdin(Stdio::null());
    std::env::var_os("TMUX").is_some()
        && tmux.output().is_ok_and(|output| String::from_utf8_lossy(&output.stdout).contains("sixel"))
}
