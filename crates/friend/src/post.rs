//! Play by post, in which each move gives a link that holds the whole game: `SITE#post=game=fourinarow+44+93c1`.
//!
//! The last word is a checksum, since a link that is cut short would otherwise be an earlier position.

use coverdisk_records::Record;
use coverdisk_rules::{History, Position, Side, for_rules};
use percent_encoding::percent_decode_str;

use crate::link::unwrapped;

const MARKER: &str = "#post=";
const RESIGN: &str = " resign";
const DAMAGED: &str = "The link is cut short or changed. Ask for it again.";

/// A game by post, as one of its players has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub record: Record,
    pub side: Side,
}

impl Post {
    /// Whether `text` is meant as such a link, though it may be damaged.
    pub fn is_intended(text: &str) -> bool {
        decoded(text).to_ascii_lowercase().contains(MARKER)
    }

    /// The game in a link, for whoever it was sent to.
    pub fn read(link: &str) -> Result<Post, String> {
        // Mail breaks long lines, and a link has no white space of its own.
        let link = decoded(&unwrapped(link).split_whitespace().collect::<String>());
        let start = link.to_ascii_lowercase().find(MARKER).ok_or(DAMAGED)? + MARKER.len();
        let words = link[start..].replace('+', " ");
        let (line, _) = words.rsplit_once(' ').filter(|&(line, sum)| sum == checksum(line)).ok_or(DAMAGED)?;
        let resigned = line.strip_suffix(RESIGN).and_then(|line| Record::from_line(line).ok());
        match (Record::from_line(line), resigned) {
            (Ok(record), _) => Ok(Post::for_mover(with_passes(record))),
            (Err(_), Some(record)) if record.outcome().is_none() => {
                let mut post = Post::for_mover(record);
                (post.record.notes.conceded, post.side) = (Some(post.side), !post.side);
                Ok(post)
            }
            (Err(cause), _) => Err(format!("The link is not a legal game: {cause}.")),
        }
    }

    fn for_mover(record: Record) -> Post {
        Post { side: mover(&record), record }
    }

    /// The link to send. `site` is where a browser should open it.
    pub fn link(&self, site: &str) -> String {
        let line = [self.record.line(), self.record.notes.conceded.map_or("", |_| RESIGN)].concat();
        format!("{site}{MARKER}{}+{}", line.replace(' ', "+"), checksum(&line))
    }

    /// Whether this player is to move.
    pub fn is_to_move(&self) -> bool {
        self.record.outcome().is_none() && mover(&self.record) == self.side
    }

    /// Makes this player's move, and any pass that it forces.
    pub fn play(&mut self, mv: &str) -> Result<(), String> {
        self.check_turn()?;
        let record = after_move(self.record.line(), mv).ok_or("That move can't be played.")?;
        self.record = with_passes(record);
        Ok(())
    }

    /// Gives the game up.
    pub fn resign(&mut self) -> Result<(), String> {
        self.check_turn()?;
        // That is a move in Hex.
        if self.play(RESIGN.trim()).is_err() {
            self.record.notes.conceded = Some(self.side);
        }
        Ok(())
    }

    fn check_turn(&self) -> Result<(), String> {
        if self.is_to_move() { Ok(()) } else { Err("It is not your turn.".into()) }
    }
}

/// The game after one more move, if that is legal.
pub fn after_move(line: &str, mv: &str) -> Option<Record> {
    let record = Record::from_line(line).ok()?;
    for_rules!(record.game(), P => {
        let mut game: History<P> = record.history();
        game.play(mv.parse().ok()?).ok()?;
        Some(Record::new(&game))
    })
}

fn with_passes(record: Record) -> Record {
    let pass = for_rules!(record.game(), P => {
        record.history::<P>().position().forced_pass().map(|pass| pass.to_string())
    });
    pass.and_then(|pass| after_move(record.line(), &pass)).unwrap_or(record)
}

fn mover(record: &Record) -> Side {
    for_rules!(record.game(), P => record.history::<P>().position().to_move())
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

fn checksum(line: &str) -> String {
    format!("{:04x}", crc32fast::hash(line.as_bytes()) & 0xFFFF)
}

#[cfg(test)]
mod tests {
    use coverdisk_rules::{Game, Outcome, Setup};

    use super::*;

    fn start(game: Game) -> Post {
        Post::for_mover(Record::from_line(&Setup { size: 5, ..Setup::default() }.words(game)).unwrap())
    }

    #[test]
    fn every_link_of_a_random_game_gives_the_friend_that_game_and_their_turn() {
        let mut random = fastrand::Rng::with_seed(1);
        for game in Game::ALL.repeat(3) {
            let mut post = start(game);
            while post.is_to_move() && post.record.moves() < 70 {
                let moves: Vec<String> = for_rules!(game, P => {
                    post.record.history::<P>().position().legal_moves().iter().map(ToString::to_string).collect()
                });
                post.play(&random.choice(moves).unwrap()).unwrap();
                if !post.is_to_move() {
                    assert_eq!(post.play("a1"), Err("It is not your turn.".into()));
                    let theirs = Post::read(&post.link("https://example.org/")).unwrap();
                    assert_eq!(theirs, Post { side: !post.side, ..post });
                    post = theirs;
                }
            }
        }
    }

    #[test]
    fn a_resignation_goes_in_the_link() {
        for game in Game::ALL {
            let mut post = start(game);
            post.resign().unwrap();
            let theirs = Post::read(&post.link("")).unwrap();
            assert_eq!(
                (theirs.side, theirs.record.outcome()),
                (Side::Second, Some(Outcome::Win(Side::Second)))
            );
        }
    }

    #[test]
    fn a_link_is_read_as_mail_leaves_it_and_never_when_it_is_cut_short() {
        let mut post = start(Game::Hex);
        post.play("c3").unwrap();
        let link = post.link("coverdisk:");
        let escaped = link.replace('=', "%3D").replace('+', "%20");
        for copied in [format!(" <{link}>.\r\n"), link.replace("swap", "sw\r\n ap"), escaped] {
            assert!(Post::is_intended(&copied));
            assert_eq!(Post::read(&copied).unwrap().record, post.record, "{copied}");
        }
        (0..link.len()).for_each(|end| assert_eq!(Post::read(&link[..end]), Err(DAMAGED.into())));
    }
}
